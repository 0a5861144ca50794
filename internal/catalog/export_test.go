package catalog

var BuildVariables = Instance.buildVariables
