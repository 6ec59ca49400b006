apiVersion: v2
name: dragoman
description: Tells Karmada what custom resources mean, and shares capacity between teams across a fleet.
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.30.0-0"
keywords: [karmada, multicluster, quota]
