// Records in the browser. The words are made out by the robot's own transcriber.

const SAMPLE_RATE = 16000;
const LONGEST_SECONDS = 29;

/** @type {?MediaRecorder} */
let recorder = null;

/** Records until it is called again. @returns {Promise<?Float32Array>} the samples, to the first caller */
async function toggleRecording() {
  if (recorder) {
    recorder.stop();
    return null;
  }
  if (!navigator.mediaDevices) throw new Error("A browser lends its microphone only to localhost or HTTPS.");
  const stream = await navigator.mediaDevices.getUserMedia({audio: true}).catch((error) => {
    throw new Error(`There is no microphone to use: ${error.message}`);
  });
  recorder = new MediaRecorder(stream);
  const recorded = new Promise((resolve) => (recorder.ondataavailable = (event) => resolve(event.data)));
  const timer = setTimeout(() => recorder?.stop(), LONGEST_SECONDS * 1000);
  recorder.start();
  $("microphone").ariaPressed = "true";
  const blob = await recorded;
  clearTimeout(timer);
  stream.getTracks().forEach((track) => track.stop());
  [recorder, $("microphone").ariaPressed] = [null, "false"];
  const sound = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(await blob.arrayBuffer());
  return sound.getChannelData(0);
}
