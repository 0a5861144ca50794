apiVersion: v2
name: csi-driver
version: 1.5.0
