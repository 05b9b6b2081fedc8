add_library(all-nodes MODULE)
tora_generate(all-nodes LIBTORCH "${TORA_LIBTORCH}" OPTIONS --all)
add_library(all-wrappers SHARED)
tora_generate(all-wrappers KIND c SHARDS 2 LIBTORCH "${TORA_LIBTORCH}")
