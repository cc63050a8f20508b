#include "platform/host/host.h"

#include <QCoreApplication>
#include <QJniObject>

namespace numberyard::host {
namespace {

// MainActivity.java, in packaging/android. Qt has it before main() is called.
QJniObject activity() {
    return QNativeInterface::QAndroidApplication::context();
}

} // namespace

bool wantsReducedMotion() {
    return activity().callMethod<jboolean>("wantsReducedMotion", "()Z") != JNI_FALSE;
}

bool hasGpu() {
    return true;
}

QByteArray managedPolicy() {
    return activity().callObjectMethod("managedPolicy", "()Ljava/lang/String;").toString().toUtf8();
}

QByteArray routedOutput() {
    return QByteArray::number(activity().callMethod<jint>("routedOutput", "()I"));
}

void spareMemory() {}

void attachTerminal() {}

void keepDisplayAwake(bool awake) {
    activity().callMethod<void>("keepDisplayAwake", "(Z)V", static_cast<jboolean>(awake));
}

void hearBroadcasts(bool wanted) {
    activity().callMethod<void>("hearBroadcasts", "(Z)V", static_cast<jboolean>(wanted));
}

void confine(bool confined) {
    activity().callMethod<void>("confine", "(Z)V", static_cast<jboolean>(confined));
}

// Android ends an app without asking it.
bool isEndingSession() {
    return false;
}

void stepAside() {
    activity().callMethod<void>("stepAside", "()V");
}

} // namespace numberyard::host
