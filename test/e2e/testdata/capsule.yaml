# Stand-ins for Capsule's CRDs. They require and default the same parts of a status, and leave the rest open.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: resourcepools.capsule.clastix.io}
spec:
  group: capsule.clastix.io
  names: {kind: ResourcePool, plural: resourcepools}
  scope: Cluster
  versions:
  - name: v1beta2
    served: true
    storage: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec: {type: object, x-kubernetes-preserve-unknown-fields: true}
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
            required: [conditions]
            properties:
              claimCount: {type: integer, default: 0}
              namespaceCount: {type: integer, default: 0}
              conditions:
                type: array
                items: {type: object, x-kubernetes-preserve-unknown-fields: true, required: [type, status, reason, message, lastTransitionTime]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: resourcepoolclaims.capsule.clastix.io}
spec:
  group: capsule.clastix.io
  names: {kind: ResourcePoolClaim, plural: resourcepoolclaims}
  scope: Namespaced
  versions:
  - name: v1beta2
    served: true
    storage: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec: {type: object, x-kubernetes-preserve-unknown-fields: true, required: [pool, claim]}
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
            required: [conditions]
            properties:
              pool: {type: object, x-kubernetes-preserve-unknown-fields: true, required: [name, uid]}
              conditions:
                type: array
                items: {type: object, x-kubernetes-preserve-unknown-fields: true, required: [type, status, reason, message, lastTransitionTime]}
