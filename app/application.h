#pragma once

#include "app/options.h"
#include "platform/graphics/effects_budget.h"
#include "records/records.h"
#include "shell/shell_model.h"
#include "ui/languages/languages.h"

#include <QQmlEngine>
#include <QQuickWindow>

namespace numberyard {

class TouchFilter;

// The whole product, wired together and shown in a window. Tests and benchmarks make the same one,
// with executors, a ticker and speakers of their own.
class Application : public QObject {
public:
    Application(const Options& options, const Executors& executors, Ticker& ticker, Audio& audio,
                Supports supports = {}, Clock clock = systemClock);
    ~Application() override;

    // Null if the interface could not be loaded.
    [[nodiscard]] QQuickWindow* window() const { return m_window.get(); }
    ShellModel& shell() { return m_shell; }
    Records& records() { return m_records; }

    void raise();
    // Pauses the game and writes everything, since the app may now be ended without another word.
    void suspend();
    // Passes on what the shell wants of the system, such as a display that stays awake.
    void engageHost();

private:
    void applyPreferences();
    void connectWindow();

    const Executors& m_executors;
    Ticker& m_ticker;
    Audio& m_audio;
    Records m_records;
    Preferences m_preferences;
    Languages m_languages;
    QString m_language;
    ShellModel m_shell;
    EffectsBudget m_effects;
    // After the models, so that the views are destroyed before what they show.
    // A QQmlApplicationEngine would look for other versions of every file that it loads.
    QQmlEngine m_engine;
    std::unique_ptr<QQuickWindow> m_window;
    TouchFilter* m_touchFilter = nullptr;
};

} // namespace numberyard
