package org.numberyard.app;

import android.app.ActivityManager;
import android.content.RestrictionsManager;
import android.media.AudioAttributes;
import android.media.AudioDeviceInfo;
import android.media.AudioManager;
import android.net.wifi.WifiManager;
import android.os.Build;
import android.os.Bundle;
import android.provider.Settings;
import android.util.Log;
import android.view.WindowManager;

import org.qtproject.qt.android.bindings.QtActivity;

/** The public methods are called by name from src/platform/host/android.cpp, on Qt's thread. */
public final class MainActivity extends QtActivity {
    private boolean resumed;
    private boolean confined;
    private WifiManager.MulticastLock broadcasts;

    public void hearBroadcasts(boolean wanted) {
        WifiManager wifi = getApplicationContext().getSystemService(WifiManager.class);
        if (wifi == null)
            return;
        if (broadcasts == null) {
            broadcasts = wifi.createMulticastLock("room");
            broadcasts.setReferenceCounted(false);
        }
        if (wanted)
            broadcasts.acquire();
        else
            broadcasts.release();
    }

    public boolean wantsReducedMotion() {
        return Settings.Global.getFloat(getContentResolver(), Settings.Global.ANIMATOR_DURATION_SCALE, 1) == 0;
    }

    public String managedPolicy() {
        RestrictionsManager manager = getSystemService(RestrictionsManager.class);
        Bundle restrictions = manager == null ? null : manager.getApplicationRestrictions();
        String policy = restrictions == null ? "" : restrictions.getString("policy", "").trim();
        // Some management consoles give a string only one line.
        return policy.contains("\n") ? policy : policy.replace("\\n", "\n");
    }

    public int routedOutput() {
        AudioManager audio = getSystemService(AudioManager.class);
        if (Build.VERSION.SDK_INT >= 33) {
            AudioAttributes media = new AudioAttributes.Builder().setUsage(AudioAttributes.USAGE_MEDIA).build();
            for (AudioDeviceInfo device : audio.getAudioDevicesForAttributes(media))
                return device.getId();
        }
        // An older Android does not say. It takes what was plugged in last, which has the highest id.
        int speaker = 0;
        int plugged = 0;
        for (AudioDeviceInfo device : audio.getDevices(AudioManager.GET_DEVICES_OUTPUTS)) {
            switch (device.getType()) {
            case AudioDeviceInfo.TYPE_BUILTIN_SPEAKER:
                speaker = device.getId();
                break;
            case AudioDeviceInfo.TYPE_WIRED_HEADSET:
            case AudioDeviceInfo.TYPE_WIRED_HEADPHONES:
            case AudioDeviceInfo.TYPE_LINE_ANALOG:
            case AudioDeviceInfo.TYPE_BLUETOOTH_A2DP:
            case AudioDeviceInfo.TYPE_HEARING_AID:
            case AudioDeviceInfo.TYPE_USB_HEADSET:
            case AudioDeviceInfo.TYPE_USB_DEVICE:
            case AudioDeviceInfo.TYPE_HDMI:
                plugged = Math.max(plugged, device.getId());
                break;
            default:
                break;
            }
        }
        return plugged > 0 ? plugged : speaker;
    }

    public void keepDisplayAwake(boolean awake) {
        int flag = WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON;
        runOnUiThread(() -> getWindow().setFlags(awake ? flag : 0, flag));
    }

    public void confine(boolean wanted) {
        runOnUiThread(() -> {
            confined = wanted;
            // Only the task in front may lock, so otherwise that waits for onResume.
            if (resumed || !wanted)
                setLocked(wanted);
        });
    }

    public void stepAside() {
        runOnUiThread(() -> moveTaskToBack(true));
    }

    @Override
    protected void onResume() {
        super.onResume();
        resumed = true;
        if (confined)
            setLocked(true);
    }

    @Override
    protected void onPause() {
        resumed = false;
        super.onPause();
    }

    // This is lock task mode where device management allows it. Elsewhere Android offers to pin the screen.
    private void setLocked(boolean wanted) {
        int state = getSystemService(ActivityManager.class).getLockTaskModeState();
        if (wanted == (state != ActivityManager.LOCK_TASK_MODE_NONE))
            return;
        try {
            if (wanted)
                startLockTask();
            else
                stopLockTask();
        } catch (IllegalArgumentException | IllegalStateException | SecurityException refusal) {
            // Another task has come to the front, or the lock is another app's.
            Log.w("Numberyard", "Android refused to change the lock", refusal);
        }
    }
}
