// Qt would link two fonts into the program, which is then 0.6 MB longer in coming. With these defined here
// the linker leaves them out, and the one that is wanted comes as a pack.

// NOLINTBEGIN(readability-identifier-naming, misc-use-internal-linkage)
int qInitResources_wasmfonts() {
    return 1;
}

int qCleanupResources_wasmfonts() {
    return 1;
}
// NOLINTEND(readability-identifier-naming, misc-use-internal-linkage)
