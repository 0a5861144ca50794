runtime: go
version: 0.3.0
description: Stops the updates that destroy things, from prior state and the real provider's diff.
license: Apache-2.0
