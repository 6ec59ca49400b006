// Package v1alpha1 holds the API types of the dragoman.io group, and the labels
// and annotations that go with them.
//
// +kubebuilder:object:generate=true
// +groupName=dragoman.io
package v1alpha1
