# The network of person.yaml learns the vectors of a person-teacher run. It needs a GPU.
size: [128, 64]
backbone:
  network: hf://timm/resnet34.a1_in1k
  layer: stack2_block2_out
  options: {stackwise_num_blocks: [1, 4, 3, 1]}
  rescale_kernels: true
head: {kind: pooled, channels: 512, stripes: 4, dimension: 256, dropout: 0}
loss: {teacher: 1, metric: null, smoothing: 0.1, mining: batch-hard, distance: euclidean, margin: 0, soft: true, scale: 8}
batch: {identities: 128, crops: 4}
optimizer: {kind: adamw, learning_rate: 0.003, weight_decay: 0.02, schedule: cosine, warmup: 0.03}
augment:
  {flip: 0.5, shift: 6, scale: 0.15, blur: 2, colour: 0.35, gains: 0.12, erase: 0.3, splice: 0.5, recolour: 0.4, blend: 0.5}
epochs: 8
passes: 40
validation: 0.05
precision: bfloat16
