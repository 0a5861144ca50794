apiVersion: v1
kind: Config
current-context: main
contexts: [{name: main, context: {cluster: main, user: deployer}}]
users: [{name: deployer, user: {token: example}}]
clusters:
  - name: main
    cluster:
      server: https://localhost:9
