apiVersion: v2
name: webhook
version: 1.0.0
