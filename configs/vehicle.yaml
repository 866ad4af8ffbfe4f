# The chapter's joint loss on three stages of ResNet-18, which trains on a CPU.
subject: vehicle
size: [96, 96]
backbone:
  network: hf://timm/resnet18.a1_in1k
  layer: stack2_block1_out
  rescale_kernels: true
head: {kind: pooled, channels: 512, stripes: 2, dimension: 256, dropout: 0.2}
loss: {identity: softmax, smoothing: 0.1, mining: batch-hard, distance: squared-euclidean, margin: 1}
batch: {identities: 32, crops: 2}
optimizer: {kind: adamw, learning_rate: 0.001, weight_decay: 0.05, schedule: cosine, warmup: 0.1}
augment: {flip: 0.5, shift: 6, scale: 0.1, colour: 0.25, gains: 0.05, erase: 0.3}
epochs: 30
