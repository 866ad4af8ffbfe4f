# The part-based convolutional baseline, with the settings of Sun et al. 2018. It needs a GPU.
size: [384, 128]
backbone:
  network: hf://timm/resnet50.a1_in1k
  options: {stackwise_num_strides: [1, 2, 2, 1]}
  rescale_kernels: true
head: {kind: parts, stripes: 6, dimension: 256, dropout: 0.5}
loss: {identity: softmax, metric: null}
batch: {identities: 16, crops: 4}
optimizer: {kind: sgd, learning_rate: 0.1, backbone_rate: 0.1, momentum: 0.9, weight_decay: 0.0005, schedule: step}
augment: {flip: 0.5}
epochs: 60
