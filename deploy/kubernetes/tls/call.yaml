# What a pod needs to call the services, as does the command line in it.
- op: add
  path: /spec/template/spec/volumes/-
  value:
    name: peers
    projected:
      sources:
        - secret: {name: railhead-tls, items: [{key: ca.crt, path: ca.crt}]}
        - configMap: {name: railhead-addresses}
- op: add
  path: /spec/template/spec/containers/0/volumeMounts/-
  value: {name: peers, mountPath: /run/railhead-peers, readOnly: true}
- op: add
  path: /spec/template/spec/containers/0/env/-
  value: {name: RAILHEAD_TLS_CA_FILE, value: /run/railhead-peers/ca.crt}
- op: add
  path: /spec/template/spec/containers/0/env/-
  value: {name: RAILHEAD_ADDRESSES_FILE, value: /run/railhead-peers/addresses}
