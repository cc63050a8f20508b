#include "platform/host/host.h"

#import <AppKit/AppKit.h>
#include <utility>

// Compiled without automatic reference counting, as is CMake's default.
namespace numberyard::host {
namespace {

// AppKit throws at a partial set: most of the others are legal only with the Dock hidden.
constexpr NSApplicationPresentationOptions kiosk =
    NSApplicationPresentationHideDock | NSApplicationPresentationHideMenuBar |
    NSApplicationPresentationDisableAppleMenu | NSApplicationPresentationDisableProcessSwitching |
    NSApplicationPresentationDisableForceQuit | NSApplicationPresentationDisableSessionTermination |
    NSApplicationPresentationDisableHideApplication;

void present(bool confined) {
    NSApplicationPresentationOptions options =
        NSApp.presentationOptions & NSApplicationPresentationFullScreen;
    if (confined)
        options |= kiosk;
    else if (options != NSApplicationPresentationDefault)
        options |= NSApplicationPresentationAutoHideDock | NSApplicationPresentationAutoHideMenuBar;
    NSApp.presentationOptions = options;
}

// Entering or leaving full screen ends some time after it is asked for, and sets options of its own.
void presentAfterTransitions(const bool* confined) {
    for (NSNotificationName name in
         @[ NSWindowDidEnterFullScreenNotification, NSWindowDidExitFullScreenNotification ]) {
        [NSNotificationCenter.defaultCenter addObserverForName:name
                                                        object:nil
                                                         queue:nil
                                                    usingBlock:^(NSNotification*) {
                                                      present(*confined);
                                                    }];
    }
}

} // namespace

bool wantsReducedMotion() {
    return NSWorkspace.sharedWorkspace.accessibilityDisplayShouldReduceMotion;
}

// Every Mac that current Qt supports has Metal.
bool hasGpu() {
    return true;
}

QByteArray managedPolicy() {
    @autoreleasepool {
        NSUserDefaults* defaults = NSUserDefaults.standardUserDefaults;
        // Only a configuration profile can force a value; any user could write a plain one.
        if (![defaults objectIsForcedForKey:@"policy"])
            return {};
        return QByteArray([defaults stringForKey:@"policy"].UTF8String);
    }
}

QByteArray routedOutput() {
    return {};
}

void spareMemory() {}

void attachTerminal() {}

void keepDisplayAwake(bool awake) {
    static id<NSObject> activity = nil;
    NSProcessInfo* process = NSProcessInfo.processInfo;
    if (activity) {
        [process endActivity:activity];
        [activity release];
        activity = nil;
    }
    if (awake) {
        const NSActivityOptions options = NSActivityUserInitiated | NSActivityIdleDisplaySleepDisabled;
        activity = [[process beginActivityWithOptions:options reason:@"Numberyard is in use"] retain];
    }
}

void confine(bool confined) {
    static bool wanted = false;
    static bool observing = false;
    wanted = confined;
    if (!std::exchange(observing, true))
        presentAfterTransitions(&wanted);
    present(confined);
}

// Qt asks the app while the Apple event is still being handled. Only the system's quit gives a reason.
bool isEndingSession() {
    NSAppleEventDescriptor* event = NSAppleEventManager.sharedAppleEventManager.currentAppleEvent;
    return [event attributeDescriptorForKeyword:kAEQuitReason] != nil ||
           [event paramDescriptorForKeyword:kAEQuitReason] != nil;
}

void hearBroadcasts(bool /*unused*/) {}

void stepAside() {}

} // namespace numberyard::host
