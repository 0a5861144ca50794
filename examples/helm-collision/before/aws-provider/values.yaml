csi-driver:
  install: true
