#include "platform/host/host.h"

#include <QGuiApplication>
#include <QWindow>

#include <cstdio>
#include <dxgi.h>
#include <propsys.h>
#include <qt_windows.h>
#include <shellapi.h>
#include <wrl/client.h>

using Microsoft::WRL::ComPtr;

namespace numberyard::host {
namespace {

// The keys that open the Start menu or another window. Nothing can stop Ctrl+Alt+Del.
LRESULT CALLBACK dropShellKeys(int code, WPARAM message, LPARAM data) {
    if (code == HC_ACTION) {
        const auto* key = reinterpret_cast<const KBDLLHOOKSTRUCT*>(data);
        const bool alt = (key->flags & LLKHF_ALTDOWN) != 0;
        const bool control = GetAsyncKeyState(VK_CONTROL) < 0;
        if (key->vkCode == VK_LWIN || key->vkCode == VK_RWIN || (key->vkCode == VK_TAB && alt) ||
            (key->vkCode == VK_ESCAPE && (alt || control)))
            return 1;
    }
    return CallNextHookEx(nullptr, code, message, data);
}

void blockEdgeSwipes(const QWindow& window, bool blocked) {
    // System.EdgeGesture.DisableTouchWhenFullscreen, which MinGW's libraries lack.
    constexpr PROPERTYKEY edgeGestures{
        {0x32CE38B2, 0x2C9A, 0x41B1, {0x9B, 0xC5, 0xB3, 0x78, 0x43, 0x94, 0xAA, 0x44}}, 2};
    ComPtr<IPropertyStore> properties;
    if (FAILED(
            SHGetPropertyStoreForWindow(reinterpret_cast<HWND>(window.winId()), IID_PPV_ARGS(&properties))))
        return;
    PROPVARIANT value{};
    value.vt = VT_BOOL;
    value.boolVal = blocked ? VARIANT_TRUE : VARIANT_FALSE;
    properties->SetValue(edgeGestures, value);
}

} // namespace

bool wantsReducedMotion() {
    BOOL animate = TRUE;
    return SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animate, 0) && !animate;
}

bool hasGpu() {
    // Wine claims a graphics card whatever it has, and may draw Direct3D 11 blank.
    if (GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version"))
        return false;
    // Microsoft's adapters are the Basic Render Driver and those of remote and virtual machines.
    constexpr UINT microsoft = 0x1414;
    ComPtr<IDXGIFactory1> factory;
    ComPtr<IDXGIAdapter1> adapter;
    DXGI_ADAPTER_DESC1 description{};
    return SUCCEEDED(CreateDXGIFactory1(IID_PPV_ARGS(&factory))) &&
           SUCCEEDED(factory->EnumAdapters1(0, &adapter)) && SUCCEEDED(adapter->GetDesc1(&description)) &&
           description.VendorId != microsoft;
}

QByteArray routedOutput() {
    return {};
}

void spareMemory() {}

void attachTerminal() {
    // Output that goes to a file or a pipe is left there.
    const bool out = GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_UNKNOWN;
    const bool errors = GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN;
    if ((!out && !errors) || !AttachConsole(ATTACH_PARENT_PROCESS))
        return;
    FILE* reopened = nullptr;
    if (out)
        freopen_s(&reopened, "CONOUT$", "w", stdout);
    if (errors)
        freopen_s(&reopened, "CONOUT$", "w", stderr);
}

void keepDisplayAwake(bool awake) {
    SetThreadExecutionState(ES_CONTINUOUS | (awake ? ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED : 0));
}

void confine(bool confined) {
    static HHOOK hook = nullptr;
    if (hook)
        UnhookWindowsHookEx(hook);
    hook =
        confined ? SetWindowsHookExW(WH_KEYBOARD_LL, dropShellKeys, GetModuleHandleW(nullptr), 0) : nullptr;
    for (const QWindow* window : QGuiApplication::topLevelWindows()) {
        if (window->handle())
            blockEdgeSwipes(*window, confined);
    }
}

bool isEndingSession() {
    return GetSystemMetrics(SM_SHUTTINGDOWN) != 0;
}

// Policies come as files, and there is no Back.
QByteArray managedPolicy() {
    return {};
}

void hearBroadcasts(bool /*unused*/) {}

void stepAside() {}

} // namespace numberyard::host
