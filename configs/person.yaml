# The bundled model's network, trained on labels. It is eight blocks of ResNet-34, chosen for speed on a CPU.
size: [128, 64]
backbone:
  network: hf://timm/resnet34.a1_in1k
  layer: stack2_block2_out
  options: {stackwise_num_blocks: [1, 4, 3, 1]}
  rescale_kernels: true
head: {kind: pooled, channels: 512, stripes: 4, dimension: 256, dropout: 0.2}
loss: {identity: softmax, smoothing: 0.1, mining: batch-hard, distance: euclidean, margin: 0, soft: true, scale: 8}
batch: {identities: 16, crops: 4}
optimizer: {kind: adamw, learning_rate: 0.002, weight_decay: 0.05, schedule: cosine, warmup: 0.1}
augment: {flip: 0.5, shift: 5, scale: 0.1, colour: 0.25, gains: 0.05, erase: 0.5}
epochs: 60
