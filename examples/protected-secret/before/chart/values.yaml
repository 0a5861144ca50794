# Without a certificate of your own, every render makes a new one.
tls: {}
# Use the live Secret's certificate, if there is one. Needs Chart v4.
reuse: false
