# A kind that no rule describes. Its fields have names of their own, so only their shapes can tell.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: kilns.pottery.example}
spec:
  group: pottery.example
  names: {kind: Kiln, plural: kilns}
  scope: Namespaced
  versions:
  - name: v1
    served: true
    storage: true
    subresources:
      status: {}
      scale: {specReplicasPath: .spec.chambers, statusReplicasPath: .status.readyChambers}
    additionalPrinterColumns:
    - {name: Ready, type: string, jsonPath: '.status.conditions[?(@.type=="Ready")].status'}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              chambers: {type: integer}
              gasSecretRef: &named {type: object, properties: {name: {type: string}}}
              firing:
                type: object
                properties:
                  spec:
                    type: object
                    properties:
                      containers:
                        type: array
                        items:
                          type: object
                          properties:
                            name: {type: string}
                            image: {type: string}
                            envFrom: {type: array, items: {type: object, properties: {configMapRef: *named}}}
                            resources: {type: object, x-kubernetes-preserve-unknown-fields: true}
          status:
            type: object
            required: [phase]
            properties:
              observedGeneration: {type: integer}
              readyChambers: {type: integer}
              phase: {type: string, enum: [Pending, Ready, Failed]}
              sites: {type: array, items: {type: string}}
              conditions:
                type: array
                items: {type: object, required: [type, status], properties: {type: {type: string}, status: {type: string}, message: {type: string}}}
