//! The models that can be fetched, pinned to the byte.

use crate::{fault::Result, model::fault};

/// One revision of a repository on the hub.
pub struct Published {
    pub owner: &'static str,
    pub name: &'static str,
    pub revision: &'static str,
    /// llama.cpp's name for the way this model splits text into words.
    pub word_splitter: &'static str,
    pub files: &'static [PublishedFile],
}

pub struct PublishedFile {
    pub name: &'static str,
    pub bytes: u64,
    pub sha256: &'static str,
}

impl Published {
    /// The model of this name, or the default one.
    pub fn named(name: Option<&str>) -> Result<&'static Self> {
        let Some(name) = name else { return Ok(&CATALOG[0]) };
        CATALOG.iter().find(|model| model.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let names = CATALOG.each_ref().map(|model| model.name).join(", ");
            fault(format!(
                "no local model is called {name:?}; there are {names}, or give --model a FILE.gguf"
            ))
        })
    }

    /// The size of the download.
    pub fn bytes(&self) -> u64 {
        self.files.iter().map(|file| file.bytes).sum()
    }
}

static CATALOG: [Published; 2] = [
    Published {
        owner: "HuggingFaceTB",
        name: "SmolLM3-3B",
        revision: "fcdab600285a1a9288ed2b08a38e2499bb9cca79",
        word_splitter: "llama-bpe",
        files: &[
            PublishedFile {
                name: "config.json",
                bytes: 1_915,
                sha256: "c72b1031274ff4626e434d0019e88e95a767460135db9ee492eb80652b786af1",
            },
            PublishedFile {
                name: "chat_template.jinja",
                bytes: 5_572,
                sha256: "a67c8ce5792ac7cabbdd2c00d55bcea8e5f634408502ac27473e5a02366cab39",
            },
            PublishedFile {
                name: "tokenizer.json",
                bytes: 17_208_819,
                sha256: "7b6a500b662a34eb3f0374db856ba4ad7de4c81040571d78dc0d357238930005",
            },
            PublishedFile {
                name: "model-00001-of-00002.safetensors",
                bytes: 4_966_315_264,
                sha256: "e5eed4113a925264c33e3cdf76cd9f547c06a207ef2270914a7274a2bf685ffd",
            },
            PublishedFile {
                name: "model-00002-of-00002.safetensors",
                bytes: 1_183_919_744,
                sha256: "6c3ad90646457295723e4da5ee8afac47006e20407b122df5174693dd8d68a43",
            },
        ],
    },
    Published {
        owner: "HuggingFaceTB",
        name: "SmolLM2-135M-Instruct",
        revision: "12fd25f77366fa6b3b4b768ec3050bf629380bac",
        word_splitter: "smollm",
        files: &[
            PublishedFile {
                name: "config.json",
                bytes: 861,
                sha256: "8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a",
            },
            PublishedFile {
                name: "tokenizer_config.json",
                bytes: 3_764,
                sha256: "4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df",
            },
            PublishedFile {
                name: "tokenizer.json",
                bytes: 2_104_556,
                sha256: "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c",
            },
            PublishedFile {
                name: "model.safetensors",
                bytes: 269_060_552,
                sha256: "5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c",
            },
        ],
    },
];

#[cfg(feature = "local-detector")]
pub static SIGLIP: Published = Published {
    owner: "google",
    name: "siglip-base-patch16-224",
    revision: "7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed",
    word_splitter: "t5",
    files: &[
        PublishedFile {
            name: "tokenizer.json",
            bytes: 2_399_357,
            sha256: "c6e405cb7c670d56636a9402c81023a55bc6c3c53d89cf02b92f5c5005bfe920",
        },
        PublishedFile {
            name: "model.safetensors",
            bytes: 812_672_320,
            sha256: "2c63cb7d1f2e95ba501893cbb8faeb4ea9a3af295498d35097126228659c2af8",
        },
    ],
};

#[cfg(feature = "local-speech")]
const WHISPER_VOCABULARY: PublishedFile = PublishedFile {
    name: "vocab.json",
    bytes: 835_550,
    sha256: "8f680bba319e01a653d2e8a5dbc17a9157179e0576e6ce74ce0c06356c6e24f9",
};

/// The default comes first.
#[cfg(feature = "local-speech")]
pub static WHISPERS: [Published; 3] = [
    Published {
        owner: "openai",
        name: "whisper-base",
        revision: "e37978b90ca9030d5170a5c07aadb050351a65bb",
        word_splitter: "gpt-2",
        files: &[
            PublishedFile {
                name: "generation_config.json",
                bytes: 3_807,
                sha256: "444b3f636d2fff89dd9ecf549e2a085b61f7ff0fa0246d4628bac6a3b8cc9ba4",
            },
            WHISPER_VOCABULARY,
            PublishedFile {
                name: "model.safetensors",
                bytes: 290_403_936,
                sha256: "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
            },
        ],
    },
    Published {
        owner: "openai",
        name: "whisper-tiny",
        revision: "169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
        word_splitter: "gpt-2",
        files: &[
            PublishedFile {
                name: "generation_config.json",
                bytes: 3_747,
                sha256: "a5d5325911f16e74001a72fa13d6e208eee51548f994646de1f4b4cc8b35b512",
            },
            WHISPER_VOCABULARY,
            PublishedFile {
                name: "model.safetensors",
                bytes: 151_061_672,
                sha256: "7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395",
            },
        ],
    },
    Published {
        owner: "openai",
        name: "whisper-small",
        revision: "973afd24965f72e36ca33b3055d56a652f456b4d",
        word_splitter: "gpt-2",
        files: &[
            PublishedFile {
                name: "generation_config.json",
                bytes: 3_868,
                sha256: "71565b8ef50d0bf7a1193ed4bbed195b94e70c18894d81bba2f1233dcec3ab53",
            },
            WHISPER_VOCABULARY,
            PublishedFile {
                name: "model.safetensors",
                bytes: 966_995_080,
                sha256: "1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b",
            },
        ],
    },
];
