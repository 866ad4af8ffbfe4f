# The YOLO paper's two phases, with its published settings. It needs a GPU.
size: [416, 416]
backbone: {network: yolov3, layer: 103}
select: {identities: 30, crops: 30}
# Phase 1. An epoch of 900 crops is 14 steps, so this is the paper's 30,000.
detector:
  epochs: 2140
  batch: 64
  pretrained_layers: 80
  optimizer: {kind: sgd, learning_rate: 0.001, momentum: 0.9, weight_decay: 0.0005, warmup: 0.03}
# Phase 2. 30,000 steps again.
trainable: head
head: {kind: paper, dimension: 128}
loss: {mining: hard, margin: 0.2, samples: 100, distance: squared-euclidean}
batch: {identities: 16, crops: 4}
optimizer: {kind: sgd, learning_rate: 0.0001, momentum: 0.91}
epochs: 2000
