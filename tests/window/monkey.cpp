#include "window/monkey.h"

#include "support/files.h"
#include "teacher/widgets/table_view.h"
#include "ui/input/action_group.h"
#include "ui/input/tap_area.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace numberyard::test {
namespace {

template <typename Items>
auto anyOf(const Items& items, Random& random) {
    return items[random.between(0, static_cast<int>(std::size(items)) - 1)];
}

QList<TapArea*> keysOf(const AppFixture& app) {
    QList<TapArea*> keys;
    for (const ActionGroup::Listing& group : ActionGroup::list(app.window()->contentItem()))
        keys << group.keys;
    return keys;
}

} // namespace

Monkey::Monkey(AppFixture& app, std::uint64_t seed) : m_random(seed), m_app(app) {
    writeFile(m_home.file("class.csv"), "Name\nAda Ash\nBo Birch\n<b>Cy</b>\nمحمد\n");
}

void Monkey::act() {
    look();
    const int roll = m_random.between(0, 99);
    if (mindTheDialogs())
        liftAll();
    else if (roll < 42)
        m_app.tapAt(onAKey());
    else if (roll < 54)
        m_app.tapAt(anywhere());
    else if (roll < 84)
        useAFinger(m_random.chance(0.5) ? onAKey() : anywhere());
    else if (roll < 98)
        useTheKeyboard();
    else
        disturb();
    m_app.advance(m_random.chance(0.01) ? 8000 : anyOf(std::array{20, 20, 100, 400, 600}, m_random));
}

void Monkey::goHome() {
    liftAll();
    const ShellModel& shell = m_app.application().shell();
    for (int tries = 0; tries < 12; ++tries) {
        m_app.advance(1000);
        if (!shell.game() && !shell.teacher() && m_app.shows("lessonCode") &&
            m_app.item("lessonCode")->isEnabled())
            return;
        m_app.hands().key(Qt::Key_Escape);
    }
    throw std::runtime_error("Escape does not lead home");
}

void Monkey::useAFinger(QPointF position) {
    const int finger = m_random.between(0, 9);
    if (!m_down.contains(finger)) {
        m_down << finger;
        m_app.hands().land(finger, position, m_random.chance(0.1) ? QSizeF(150, 120) : QSizeF(8, 8));
    } else if (m_random.chance(0.4)) {
        m_app.hands().slide(finger, position);
    } else {
        m_down.remove(finger);
        m_app.hands().lift(finger);
    }
}

void Monkey::useTheKeyboard() {
    constexpr std::array keys{Qt::Key_Tab,    Qt::Key_Left,   Qt::Key_Right,     Qt::Key_Up,   Qt::Key_Down,
                              Qt::Key_Return, Qt::Key_Return, Qt::Key_Backspace, Qt::Key_Space};
    if (m_random.chance(0.04))
        m_app.hands().key(Qt::Key_Escape);
    else if (m_random.chance(0.5))
        m_app.hands().key(anyOf(keys, m_random));
    else
        m_app.hands().type(anyOf(QString("0123456789x+-=Aé٣"), m_random));
}

void Monkey::disturb() {
    ShellModel& shell = m_app.application().shell();
    switch (m_random.between(0, 5)) {
    case 0:
        m_app.window()->resize(anyOf(std::array{QSize(1024, 600), QSize(600, 900), QSize(1024, 768),
                                                QSize(1400, 600), QSize(480, 480)},
                                     m_random));
        break;
    case 1: shell.interrupt(); break;
    case 2:
        QGuiApplication::clipboard()->setText(
            anyOf(QStringList{"Di Dale\nEd Elm\n", "2x+3=11", "99+8", ""}, m_random));
        break;
    case 3: liftAll(); break;
    case 4: shell.preferences()->setLanguage(anyOf(ShellModel::languages(), m_random)); break;
    default:
        // There is always a class to come back to, whatever has been erased.
        goHome();
        if (School& school = shell.classroom().school();
            std::ranges::all_of(school.classes(), [&](const SchoolClass& each) {
                return each.id.isEmpty() || school.pupilsOf(each.id).size() < 2;
            }))
            school.enrol("Oak", {{"", "Ada", "Ash"}, {"", "Bo", "Birch"}});
        if (m_random.chance(0.3))
            shell.handOver();
    }
}

void Monkey::liftAll() {
    if (!std::exchange(m_down, {}).isEmpty())
        m_app.hands().cancel();
}

void Monkey::look() {
    if (keysOf(m_app).isEmpty())
        throw std::runtime_error("nothing can be pressed");
    const ShellModel& shell = m_app.application().shell();
    if (shell.game())
        m_visited << shell.gameView().fileName() + ' ' +
                         QVariant::fromValue(shell.game()->stage()).toString();
    if (shell.teacher())
        m_visited << "teacher";
    if (const room::LiveModel* live = m_app.application().shell().room()->live())
        m_visited << (live->game() ? "class game" : "live view");
    for (const QQuickItem* card : findAll(m_app.window()->contentItem(), "sheetCard"))
        m_visited << card->parentItem()->objectName();
}

bool Monkey::mindTheDialogs() {
    // It must never read or save outside its own folder.
    if (m_app.shows("folder") && m_app.item("folder")->isEnabled() &&
        !m_app.text("folder").startsWith(QDir::toNativeSeparators(qEnvironmentVariable("HOME")))) {
        m_app.hands().key(Qt::Key_Escape);
        return true;
    }
    if (!m_app.application().shell().pin()->isOpen())
        return false;
    m_app.hands().type("2468");
    m_app.application().shell().pin()->submit();
    m_app.advance(100);
    m_app.application().shell().pin()->cancel();
    return true;
}

QPointF Monkey::anywhere() {
    return {m_random.uniform(0, m_app.window()->width()), m_random.uniform(0, m_app.window()->height())};
}

// The corner keys lead out of every screen, so they are taken less often.
QPointF Monkey::onAKey() {
    const QList<TapArea*> keys = keysOf(m_app);
    const QStringList exits{"home", "pause", "pauseHome", "menu", "handOver", "lockTeacher", "help", "mute"};
    const TapArea* key = anyOf(keys, m_random);
    if (exits.contains(key->objectName()))
        key = anyOf(keys, m_random);
    const QRectF box = boundsOf(key);
    // One key holds all of a table's cells.
    if (qobject_cast<const teacher::TableView*>(key))
        return {m_random.uniform(box.left(), box.right()), m_random.uniform(box.top(), box.bottom())};
    return box.center();
}

} // namespace numberyard::test
