package check

import (
	"context"
	"fmt"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/listtype"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/pruning"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/validation/field"
	celconfig "k8s.io/apiserver/pkg/apis/cel"

	"github.com/dragoman-io/dragoman/interpreter/document"
	"github.com/dragoman-io/dragoman/interpreter/internal/openapi"
)

// StatusValidator judges a status with the API server's own code. It is safe for concurrent use.
type StatusValidator struct {
	structure *schema.Structural
	values    validation.SchemaValidator
	rules     *cel.Validator
}

// NewStatusValidator prepares for one version of a CRD. Where the status has no schema, any is valid.
func NewStatusValidator(crd *apiextensionsv1.CustomResourceDefinition, version string) (*StatusValidator, error) {
	found := openapi.Find(crd, version)
	if found == nil {
		return nil, fmt.Errorf("the CRD has no version %q", version)
	}
	status := openapi.Root(found).Field("status")
	if status == nil {
		return &StatusValidator{}, nil
	}
	var (
		props apiextensions.JSONSchemaProps
		v     StatusValidator
	)
	err := apiextensionsv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(&status.JSONSchemaProps, &props, nil)
	if err == nil {
		v.structure, err = schema.NewStructural(&props)
	}
	if err == nil {
		v.values, _, err = validation.NewSchemaValidator(&props)
	}
	if err != nil {
		return nil, fmt.Errorf("the schema of status cannot be used: %w", err)
	}
	v.rules = cel.NewValidator(v.structure, false, celconfig.PerCallLimit)
	return &v, nil
}

// Validate returns what the API server would refuse, after it has dropped
// unknown fields and filled in defaults. An absent status is valid.
func (v *StatusValidator) Validate(ctx context.Context, status document.Value) field.ErrorList {
	if v.structure == nil || !status.Exists() {
		return nil
	}
	at := field.NewPath("status")
	var value map[string]any
	if err := json.Unmarshal(status.Raw(), &value); err != nil {
		return field.ErrorList{field.TypeInvalid(at, field.OmitValueType{}, "must be an object")}
	}
	pruning.Prune(value, v.structure, false)
	defaulting.PruneNonNullableNullsWithoutDefaults(value, v.structure)
	defaulting.Default(value, v.structure)
	problems := append(validation.ValidateCustomResource(at, value, v.values), listtype.ValidateListSetsAndMaps(at, v.structure, value)...)
	if len(problems) == 0 && v.rules != nil {
		problems, _ = v.rules.Validate(ctx, at, v.structure, value, nil, celconfig.RuntimeCELCostBudget)
	}
	return problems
}
