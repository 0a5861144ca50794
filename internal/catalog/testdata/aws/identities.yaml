key-policy-administrator:
  fires:
    - old: &root {policy: '{"Statement": [{"Effect": "Allow", "Action": "kms:*", "Principal": {"AWS": "root"}}]}'}
      new: {policy: '{"Statement": {"Effect": "Allow", "Action": ["kms:Decrypt"], "Principal": {"AWS": "root"}}}'}
  silent:
    - old: *root
      new: {policy: '{"Statement": [{"Effect": "Allow", "Action": ["kms:Put*"], "Principal": {"AWS": ["root", "other"]}}]}'}
eks-administrator-access:
  fires: [{operation: delete, old: {policyArn: "arn:aws:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy"}}]
  silent: [{operation: delete, old: {policyArn: "arn:aws:eks::aws:cluster-access-policy/AmazonEKSViewPolicy"}}]
