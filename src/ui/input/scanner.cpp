#include "ui/input/scanner.h"

#include <QQuickWindow>

#include <algorithm>
#include <utility>

namespace numberyard {
namespace {

bool alike(const ScanStops& first, const ScanStops& second) {
    return std::ranges::equal(first, second, [](const ScanStop& one, const ScanStop& other) {
        return one.id == other.id && alike(one.within, other.within);
    });
}

} // namespace

Scanner::Scanner(QQuickItem* parent) : QQuickItem(parent) {
    connect(this, &Scanner::activeChanged, this, &Scanner::restart);
    m_beat.setLoopCount(-1);
    connect(&m_beat, &QPauseAnimation::currentLoopChanged, this, [this](int loop) {
        if (loop > 0)
            advance(m_beat.duration());
    });
    // Filters run newest first, so the touch filter has dropped a touch's mouse echo before this one.
    connect(this, &QQuickItem::windowChanged, this, [this](QQuickWindow* window) {
        if (window)
            window->installEventFilter(this);
    });
}

void Scanner::advance(int milliseconds) {
    m_deaf = std::max(0, m_deaf - milliseconds);
    if (!m_awake || !look())
        return;
    if (m_dark || !m_held)
        m_wait -= milliseconds;
    if (m_wait > 0) {
        draw();
    } else if (m_stops.empty()) {
        setAwake(false);
    } else if (m_dark) {
        const auto home = std::ranges::find_if(
            m_stops, [this](const ScanStop& stop) { return stop.id == m_home && !stop.within.empty(); });
        if (home != m_stops.end())
            m_path = {static_cast<std::size_t>(home - m_stops.begin())};
        begin(m_path.empty() ? m_at % m_stops.size() : 0);
    } else {
        moveOn();
    }
}

void Scanner::restart() {
    m_home.reset();
    darken();
    setAwake(m_active);
}

bool Scanner::eventFilter(QObject* /*unused*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::KeyPress: return m_active && takesKey(*static_cast<QKeyEvent*>(event));
    case QEvent::MouseButtonPress:
        m_clicking = m_active;
        if (m_clicking)
            press();
        return m_clicking;
    case QEvent::MouseButtonDblClick: return m_clicking;
    case QEvent::MouseButtonRelease: return std::exchange(m_clicking, false);
    default: return false;
    }
}

bool Scanner::takesKey(const QKeyEvent& event) {
    if (event.key() != Qt::Key_Space && event.key() != Qt::Key_Return && event.key() != Qt::Key_Enter) {
        m_typedAt = event.timestamp();
        return false;
    }
    if (m_typedAt && event.timestamp() - *m_typedAt < typingTime)
        return false;
    if (!event.isAutoRepeat())
        press();
    return true;
}

void Scanner::press() {
    if (!m_awake) {
        restart();
        return;
    }
    if (m_deaf > 0 || m_dark || !look())
        return;
    m_deaf = settleTime;
    const ScanStop* stop = lit();
    if (!stop) {
        leave();
    } else if (!stop->within.empty()) {
        if (m_path.empty())
            m_home = stop->id;
        m_path.push_back(m_at);
        begin();
    } else {
        const bool settles = stop->settles && !m_path.empty();
        const std::size_t next = settles ? m_path.front() + 1 : 0;
        const auto act = stop->press;
        if (settles)
            m_home.reset();
        darken();
        m_at = next;
        // Last, since it may change the screen and so restart the scan.
        act();
    }
}

bool Scanner::look() {
    const ScanStops before = std::exchange(m_stops, m_screen ? ScanStop::under(m_screen) : ScanStops());
    if (alike(before, m_stops))
        return true;
    if (!m_dark)
        darken();
    return false;
}

const ScanStop* Scanner::entered() const {
    const ScanStop* group = nullptr;
    for (const std::size_t index : m_path)
        group = &(group ? group->within : m_stops).at(index);
    return group;
}

const ScanStops& Scanner::level() const {
    const ScanStop* group = entered();
    return group ? group->within : m_stops;
}

const ScanStop* Scanner::lit() const {
    return m_at < level().size() ? &level()[m_at] : nullptr;
}

void Scanner::moveOn() {
    m_at = (m_at + 1) % (level().size() + (m_path.empty() ? 0 : 1));
    if (m_at == 0 && ++m_rounds == patience) {
        if (m_path.empty()) {
            darken();
            setAwake(false);
        } else {
            leave();
        }
        return;
    }
    m_wait = m_at == 0 ? firstDwell : dwell;
    announce();
}

void Scanner::leave() {
    const std::size_t from = m_path.back();
    m_path.pop_back();
    if (m_path.empty())
        m_home.reset();
    // Whoever leaves a group wants another.
    begin((from + 1) % level().size());
}

void Scanner::begin(std::size_t at) {
    m_dark = false;
    m_at = at;
    m_rounds = 0;
    m_wait = firstDwell;
    announce();
}

void Scanner::announce() {
    draw();
    const ScanStop* stop = lit();
    emit reached(stop ? stop->name() : tr("Back"));
}

void Scanner::darken() {
    m_dark = true;
    m_path.clear();
    m_at = 0;
    m_wait = settleTime;
    draw();
    emit reached({});
}

void Scanner::draw() {
    QVariantList outlines;
    const bool leaving = !m_dark && !lit();
    if (leaving) {
        outlines << entered()->area;
    } else if (!m_dark) {
        for (const QRectF& outline : lit()->outlines())
            outlines << outline;
    }
    if (outlines == m_outlines && leaving == m_leaving)
        return;
    m_outlines = outlines;
    m_leaving = leaving;
    emit outlinesChanged();
}

void Scanner::setAwake(bool awake) {
    if (std::exchange(m_awake, awake) == awake)
        return;
    awake ? m_beat.start() : m_beat.stop();
    emit awakeChanged();
}

} // namespace numberyard
