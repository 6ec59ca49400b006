apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  names: {kind: Widget, plural: widgets}
  scope: Namespaced
  versions:
  - name: v1
    served: true
    storage: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              replicas: {type: integer}
              paused: {type: boolean}
              size: {type: integer}
              added: {type: string}
              free: {type: object, x-kubernetes-preserve-unknown-fields: true}
              secretRef: {type: object, properties: {name: {type: string}}}
              template: &template
                type: object
                properties:
                  spec: {type: object, properties: {containers: {type: array, items: {type: object, properties: {name: {type: string}, image: {type: string}}}}}}
              roles:
                type: object
                additionalProperties: {type: object, properties: {replicas: {type: integer}, template: *template}}
          status:
            type: object
            required: [ready]
            x-kubernetes-validations: [{rule: "!has(self.total) || self.ready <= self.total", message: more are ready than exist}]
            properties:
              ready: {type: integer}
              total: {type: integer}
              selector: {type: string}
              phase: {type: string, enum: [Running, Pending, Failed]}
              started: {type: string, format: date-time}
              hosts: {type: array, maxItems: 2, items: {type: string}}
              counts: {type: object, properties: {good: {type: integer}, note: {type: string}}}
              pools:
                type: array
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [name]
                items: {type: object, required: [name, size], properties: {name: {type: string}, size: {type: integer}, used: {type: integer}}}
              conditions:
                type: array
                items: {type: object, properties: {type: {type: string}, status: {type: string}}}
  - name: v1beta1
    served: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec: {type: object, properties: {replicas: {type: integer}, size: {type: string}}}
  - name: v1alpha1
    served: true
