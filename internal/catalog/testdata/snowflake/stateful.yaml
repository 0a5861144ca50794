database: &retention
  fires: [{inputs: {}}, {inputs: {dataRetentionTimeInDays: 0}}]
table: *retention
internal-stage:
  fires: [{inputs: {name: UPLOADS}}]
  silent: [{inputs: {url: "s3://data/"}}]
