# A data set is recognised by its folders. docs/data.md explains the keys; users write the same in layout.yaml.
market1501:  # Also CUHK03-NP.
  train: bounding_box_train
  query: query
  gallery: bounding_box_test
  pattern: '(?:^|/)(?P<identity>-?\d+)_c(?P<camera>\d+)(?:s(?P<sequence>\d+)_(?P<frame>\d+))?[^/]*$'
  junk: '-1'
  distractors: '0+'

veri776:
  train: image_train
  query: image_query
  gallery: image_test
  pattern: '(?:^|/)(?P<identity>\d+)_c(?P<camera>\d+)_(?P<frame>\d+)_[^/]*$'

viper:
  query: cam_a
  gallery: cam_b
  pattern: '^cam_(?P<camera>[ab])/(?P<identity>\d+)_'
  protocol: viper

cuhk01:
  train: campus
  query: campus
  gallery: campus
  pattern: '(?P<identity>\d{4})(?P<camera>\d{3})\.\w+$'
  cameras: {'1': a, '2': a, '3': b, '4': b}

rpifield:
  train: Data
  query: Data
  gallery: Data
  pattern: 'Cam_(?P<camera>\d+)/(?P<tracklet>(?P<identity>\d+)(?:_\d+)?)/Cam_\d+f_(?P<frame>\d+)\.\w+$'
  distractors: '[1-9]\d{4,}'

vehicles-2cam:
  train: [train.txt, val.txt]
  query: test.txt
  gallery: test.txt
  images: images
  pattern: '(?:^|/)(?P<identity>[a-z]+_\d+)_cam(?P<camera>\d+)\.\w+$'
