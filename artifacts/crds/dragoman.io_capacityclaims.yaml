---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.20.1
  name: capacityclaims.dragoman.io
spec:
  group: dragoman.io
  names:
    categories:
    - dragoman
    kind: CapacityClaim
    listKind: CapacityClaimList
    plural: capacityclaims
    shortNames:
    - cclaim
    singular: capacityclaim
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.pool
      name: Pool
      type: string
    - jsonPath: .status.summary.asked
      name: Asked
      type: string
    - jsonPath: .status.summary.granted
      name: Granted
      type: string
    - jsonPath: .status.conditions[?(@.type=="Granted")].reason
      name: Status
      type: string
    - jsonPath: .status.conditions[?(@.type=="InUse")].status
      name: In Use
      type: string
    - jsonPath: .status.summary.short
      name: Short Of
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    - jsonPath: .status.conditions[?(@.type=="Granted")].message
      name: Message
      priority: 1
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          CapacityClaim asks a CapacityPool for capacity. What it is granted is added to the ResourceQuota
          named dragoman in its namespace.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            description: Spec is what the claim asks for.
            properties:
              claim:
                additionalProperties:
                  description: Amount is a Kubernetes quantity, such as 500m or 16Gi.
                  maxLength: 64
                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,2})?$
                  x-kubernetes-int-or-string: true
                description: |-
                  Claim gives the amounts, by the resource names of a ResourceQuota. They are granted whole or not at all.
                  cpu and requests.cpu are one resource, as are nvidia.com/gpu and requests.nvidia.com/gpu.
                maxProperties: 256
                type: object
                x-kubernetes-validations:
                - message: amounts must not be negative
                  rule: 'self.all(k, type(self[k]) == string ? !self[k].startsWith(''-'')
                    : self[k] >= 0)'
              pool:
                description: |-
                  Pool names the CapacityPool. When it is empty, each cluster chooses the tightest pool that fits.
                  It cannot change while the claim holds a grant.
                maxLength: 253
                type: string
              units:
                description: |-
                  Units is the number of equal parts into which Karmada may divide the claim. It must divide every
                  amount into whole millicores of CPU and whole numbers of anything else.
                format: int32
                maximum: 2147483647
                minimum: 0
                type: integer
            required:
            - claim
            type: object
          status:
            description: Status is what the claim holds, or why it waits. On a Karmada
              hub it gives the totals of the fleet.
            properties:
              clusters:
                description: Clusters gives each member's share. It is set only on
                  a Karmada hub.
                items:
                  description: ClaimClusterStatus is one member cluster's share of
                    a claim.
                  properties:
                    asked:
                      additionalProperties:
                        description: Amount is a Kubernetes quantity, such as 500m
                          or 16Gi.
                        maxLength: 64
                        pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,2})?$
                        x-kubernetes-int-or-string: true
                      description: Asked is the member's share of the claim.
                      maxProperties: 256
                      type: object
                    granted:
                      additionalProperties:
                        description: Amount is a Kubernetes quantity, such as 500m
                          or 16Gi.
                        maxLength: 64
                        pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,2})?$
                        x-kubernetes-int-or-string: true
                      description: Granted is what the claim holds there.
                      maxProperties: 256
                      type: object
                    message:
                      description: Message is the message of the member's Granted
                        condition.
                      type: string
                    name:
                      description: Name is the member cluster.
                      type: string
                    pool:
                      description: Pool is the pool that serves the claim there.
                      type: string
                    reason:
                      description: Reason is the reason of the member's Granted condition.
                      type: string
                    short:
                      additionalProperties:
                        description: Amount is a Kubernetes quantity, such as 500m
                          or 16Gi.
                        maxLength: 64
                        pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,2})?$
                        x-kubernetes-int-or-string: true
                      description: Short is what keeps it waiting there.
                      maxProperties: 256
                      type: object
                    state:
                      description: State is Unknown until the member has reported.
                      enum:
                      - Reported
                      - Unknown
                      type: string
                  required:
                  - name
                  - state
                  type: object
                type: array
                x-kubernetes-list-type: atomic
              conditions:
                description: Conditions are Granted (it holds all that it asks) and
                  InUse (pods need it).
                items:
                  description: Condition contains details for one aspect of the current
                    state of this API Resource.
                  properties:
                    lastTransitionTime:
                      description: |-
                        lastTransitionTime is the last time the condition transitioned from one status to another.
                        This should be when the underlying condition changed.  If that is not known, then using the time when the API field changed is acceptable.
                      format: date-time
                      type: string
                    message:
                      description: |-
                        message is a human readable message indicating details about the transition.
                        This may be an empty string.
                      maxLength: 32768
                      type: string
                    observedGeneration:
                      description: |-
                        observedGeneration represents the .metadata.generation that the condition was set based upon.
                        For instance, if .metadata.generation is currently 12, but the .status.conditions[x].observedGeneration is 9, the condition is out of date
                        with respect to the current state of the instance.
                      format: int64
                      minimum: 0
                      type: integer
                    reason:
                      description: |-
                        reason contains a programmatic identifier indicating the reason for the condition's last transition.
                        Producers of specific condition types may define expected values and meanings for this field,
                        and whether the values are considered a guaranteed API.
                        The value should be a CamelCase string.
                        This field may not be empty.
                      maxLength: 1024
                      minLength: 1
                      pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                      type: string
                    status:
                      description: status of the condition, one of True, False, Unknown.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: type of condition in CamelCase or in foo.example.com/CamelCase.
                      maxLength: 316
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$
                      type: string
                  required:
                  - lastTransitionTime
                  - message
                  - reason
                  - status
                  - type
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              granted:
                additionalProperties:
                  description: Amount is a Kubernetes quantity, such as 500m or 16Gi.
                  maxLength: 64
                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,2})?$
                  x-kubernetes-int-or-string: true
                description: Granted is what the claim holds. It has no zeros, so
                  it is absent when the claim holds nothing.
                maxProperties: 256
                type: object
              observedGeneration:
                description: ObservedGeneration is the generation of the spec that
                  this status describes.
                format: int64
                type: integer
              pool:
                description: Pool is the pool that serves the claim, or in which it
                  waits.
                type: string
              releasedGeneration:
                description: ReleasedGeneration is the generation at which the claim
                  was released. It asks again at the next.
                format: int64
                type: integer
              short:
                additionalProperties:
                  description: Amount is a Kubernetes quantity, such as 500m or 16Gi.
                  maxLength: 64
                  pattern: ^[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]{1,2})?$
                  x-kubernetes-int-or-string: true
                description: Short is what the claim asks and does not hold, of the
                  resources that keep it waiting.
                maxProperties: 256
                type: object
              summary:
                description: Summary repeats the amounts as text, for kubectl's columns.
                properties:
                  asked:
                    description: Asked is what the claim asks for.
                    type: string
                  granted:
                    description: Granted is what it holds.
                    type: string
                  short:
                    description: Short is what keeps it waiting.
                    type: string
                type: object
            type: object
        required:
        - spec
        type: object
        x-kubernetes-validations:
        - fieldPath: .spec.pool
          message: cannot change while the claim holds a grant; release it first
          reason: FieldValueForbidden
          rule: '!has(oldSelf.status) || !has(oldSelf.status.granted) || size(oldSelf.status.granted)
            == 0 || !has(self.spec.pool) || size(self.spec.pool) == 0 || (has(oldSelf.spec.pool)
            && self.spec.pool == oldSelf.spec.pool) || (has(oldSelf.status.pool) &&
            self.spec.pool == oldSelf.status.pool)'
    served: true
    storage: true
    subresources:
      status: {}
