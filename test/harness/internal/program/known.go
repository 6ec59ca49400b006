package program

import (
	"fmt"
	"runtime"
)

const (
	kubernetesVersion = "1.34.3"
	helmVersion       = "4.2.0"
	// conda-forge stops at etcd 3.4, so the two sources differ.
	etcdCondaVersion   = "3.4.16"
	etcdReleaseVersion = "3.5.21"
)

// The programs that are not built from Go modules.
var (
	Etcd                  = etcd()
	Helm                  = helm()
	KubeAPIServer         = kubernetes("kube-apiserver", "kubernetes-server", "--version")
	KubeControllerManager = kubernetes("kube-controller-manager", "kubernetes-server", "--version")
	Kubectl               = kubernetes("kubectl", "kubernetes-client", "version", "--client")
)

func kubernetes(name, condaPackage string, versionArgs ...string) Program {
	url := fmt.Sprintf("https://dl.k8s.io/release/v%s/bin/%s/%s/%s", kubernetesVersion, runtime.GOOS, runtime.GOARCH, name)
	return Program{
		Name: name, VersionArgs: versionArgs, Minimum: "1.34",
		Conda:   condaPackage + "=" + kubernetesVersion,
		Release: Release{Version: kubernetesVersion, URL: url, ChecksumURL: url + ".sha256"},
	}
}

func etcd() Program {
	base := "https://github.com/etcd-io/etcd/releases/download/v" + etcdReleaseVersion
	folder := fmt.Sprintf("etcd-v%s-%s-%s", etcdReleaseVersion, runtime.GOOS, runtime.GOARCH)
	return Program{
		Name: "etcd", VersionArgs: []string{"--version"}, Minimum: etcdCondaVersion,
		Conda:   "etcd=" + etcdCondaVersion,
		Release: Release{Version: etcdReleaseVersion, URL: base + "/" + folder + ".tar.gz", ChecksumURL: base + "/SHA256SUMS", Member: folder + "/etcd"},
	}
}

func helm() Program {
	platform := runtime.GOOS + "-" + runtime.GOARCH
	url := fmt.Sprintf("https://get.helm.sh/helm-v%s-%s.tar.gz", helmVersion, platform)
	return Program{
		Name: "helm", VersionArgs: []string{"version", "--short"}, Minimum: "3.14",
		Conda:   "kubernetes-helm=" + helmVersion,
		Release: Release{Version: helmVersion, URL: url, ChecksumURL: url + ".sha256sum", Member: platform + "/helm"},
	}
}
