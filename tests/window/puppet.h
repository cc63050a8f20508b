#pragma once

#include <QProcess>

namespace numberyard::test {

// The whole app in its real window, in a process of its own, which a test works by touch. Its time passes
// only when the test says so, but its network runs by itself. Each function throws if the app fails it, or
// warns.
class Puppet {
public:
    // It starts at once, so that several can start together.
    Puppet(const QString& dataFolder, const QString& policy);
    Puppet(const Puppet&) = delete;
    Puppet& operator=(const Puppet&) = delete;
    ~Puppet();

    // These three first wait for the item to be on the screen.
    void press(const QString& name) { ask("press", name); }
    QString text(const QString& name) { return ask("text", name); }
    void await(const QString& name) { ask("await", name); }
    void awaitGone(const QString& name) { ask("awaitGone", name); }
    // Until the item's text, or else its name for a screen reader, has these words in it.
    void awaitWords(const QString& name, const QString& words) { ask("awaitWords", name + '\t' + words); }
    bool shows(const QString& name) { return ask("shows", name) == "yes"; }
    // The names of the four pictures in that item.
    QString picturesIn(const QString& name) { return ask("pictures", name); }
    // Taps a tile for the question that the screen shows, after a moment's thought. Returns its number.
    int answer(bool rightly) { return ask("answer", rightly ? "right" : "wrong").toInt(); }
    // As in class_play.h.
    QString showNumber(bool rightly) { return ask("number", rightly ? "right" : "wrong"); }
    QString showLine(bool rightly) { return ask("line", rightly ? "right" : "wrong"); }
    void showMirrors() { ask("mirrors", {}); }
    bool takeTurn() { return ask("turn", {}) == "over"; }
    void advance(int millis) { ask("advance", QString::number(millis)); }
    void givePin();
    // A step of TeacherPlayer::work().
    void work(const QString& step) { ask("work", step); }
    // The first column of the first row, from its records on the disk.
    QString recorded(const QString& sql) { return ask("recorded", sql); }

    QProcess process;

private:
    QString ask(const QString& command, const QString& argument);
};

// The other end: it obeys standard input until that ends.
int bePuppet(const QString& dataFolder, const QString& policy);

} // namespace numberyard::test
