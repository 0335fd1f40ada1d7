# shellcheck shell=bash
# Fetches the default model while the binary is still being built. The binary goes on from what has
# arrived, and checks it against the pinned hashes, so a failure here costs only time.

# The model's folder under $COC_HOME/models, then the path of each file on the hub.
default_model_files() {
  awk -F'"' '
    /^static CATALOG/ { is_inside = 1 }
    !is_inside { next }
    /owner:/ { if (owner) exit; owner = $2 }
    /revision:/ { revision = $2; print model "-" substr(revision, 1, 8) }
    / name:/ { if (model) print owner "/" model "/resolve/" revision "/" $2; else model = $2 }
  ' "$COC_CHECKOUT/src/model/hub/catalog.rs"
}

# A setting in a file or a ROS parameter may name another model, so those are left to the binary.
needs_default_model() {
  [[ ${1:-} =~ ^(run|reason|console|listen)$ && ! " $* " =~ \ (--model|--config|--ros-args|--help|-h\ ) ]]
}

start_fetching_model() {
  local stem paths path folder transfers=() least_free_kilobytes=20000000
  { read -r stem && mapfile -t paths; } < <(default_model_files)
  folder=$COC_HOME/models/$stem.download
  if ! have curl || compgen -G "$COC_HOME/models/$stem*" >/dev/null ||
    (($(df --output=avail "$COC_HOME" | tail -1) < least_free_kilobytes)); then
    return
  fi
  note "downloading the model $stem meanwhile"
  mkdir -p "$folder"
  for path in "${paths[@]}"; do
    transfers+=(--output "$folder/${path##*/}.part" "${HF_ENDPOINT:-https://huggingface.co}/$path")
  done
  (flock --nonblock 8 && exec curl --silent --fail --location "${transfers[@]}") \
    8>"$COC_HOME/models/$stem.lock" 9>&- >/dev/null &
  model_fetcher=$!
  trap stop_fetching_model EXIT
}

stop_fetching_model() {
  if [[ -n ${model_fetcher:-} ]]; then
    kill "$model_fetcher" 2>/dev/null || true
    wait "$model_fetcher" || true
  fi
}
