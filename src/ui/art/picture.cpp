#include "ui/art/picture.h"

#include "ui/art/rendering.h"

#include <QCache>
#include <QElapsedTimer>
#include <QGuiApplication>
#include <QScreen>
#include <QTimer>
#if QT_CONFIG(thread)
#include <QThreadPool>
#endif

#include <algorithm>
#include <future>
#include <map>

namespace numberyard {
namespace {

// Items share the pixels they show, so this bounds only what is kept for later. It is two screenfuls,
// since drawings grow with the screen, and a duel's must all last until the next.
qsizetype cacheBytes() {
    const QScreen* screen = QGuiApplication::primaryScreen();
    const QSize pixels = screen->size() * screen->devicePixelRatio();
    return 2 * qsizetype{sizeof(QRgb)} * std::max(pixels.width() * pixels.height(), 1920 * 1080);
}

// Used by the GUI thread, and by a render thread only while that one waits for it.
struct Gallery {
    QCache<QString, Picture> kept{cacheBytes()};

    static Gallery& instance() {
        static Gallery gallery;
        return gallery;
    }

    Picture keep(const QString& key, Picture picture) {
        // Even a blank one takes room, so that their number is bounded too.
        kept.insert(key, new Picture(picture), picture.image.bytes() + (2 * key.size()) + 512);
        return picture;
    }
};

#if QT_CONFIG(thread)
auto& ordered() {
    static std::map<QString, std::future<Picture>> all;
    return all;
}

// Whoever ordered one may have gone, and it must not be left lying there.
void collect() {
    constexpr std::size_t mostOrders = 32;
    for (auto order = ordered().begin(); ordered().size() > mostOrders && order != ordered().end();) {
        const bool ready = order->second.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        if (ready)
            Gallery::instance().keep(order->first, order->second.get());
        order = ready ? ordered().erase(order) : std::next(order);
    }
}

} // namespace

// On the global pool, since Qt would otherwise hand every shape's rows to that pool, and wait for each.
void Picture::order(const Drawing& drawing, bool urgent) {
    const QString key = keyOf(drawing);
    collect();
    if (Gallery::instance().kept.contains(key) || ordered().contains(key))
        return;
    const auto promise = std::make_shared<std::promise<Picture>>();
    ordered()[key] = promise->get_future();
    QThreadPool::globalInstance()->start([promise, drawing] { promise->set_value(render(drawing)); },
                                         urgent ? 1 : 0);
}

bool Picture::mustWaitAFrame(const Drawing& /*unused*/) {
    return false;
}

QList<Picture> Picture::drawBetweenFrames() {
    return {};
}

bool Picture::isFrameSpent() {
    return false;
}

Picture Picture::of(const Drawing& drawing) {
    Gallery& gallery = Gallery::instance();
    const QString wanted = keyOf(drawing);
    order(drawing, true);
    if (const Picture* known = gallery.kept.object(wanted))
        return *known;
    return gallery.keep(wanted, ordered().extract(wanted).mapped().get());
}
#else
// Draws between frames, the largest first, since that is what the rest of a screen stands on.
class Easel {
public:
    static Easel& instance() {
        static Easel easel;
        return easel;
    }

    // Returns what has been noted.
    QList<Picture> setUp() {
        m_up = true;
        return std::exchange(m_first, {}).values();
    }

    void note(const Picture& picture) {
        if (!m_up)
            m_first[picture.key] = picture;
    }

    [[nodiscard]] bool isUp() const { return m_up; }
    [[nodiscard]] bool isBusy() const { return !m_queue.empty(); }

    void add(const Drawing& drawing, const QString& key, int pixels) {
        if (std::ranges::count(m_queue, key, &Job::key) > 0)
            return;
        const auto place = std::find_if(m_queue.begin() + (isBusy() ? 1 : 0), m_queue.end(),
                                        [pixels](const Job& job) { return job.pixels < pixels; });
        m_queue.insert(place, {key, pixels, rendering(drawing)});
        if (m_queue.size() == 1)
            QTimer::singleShot(0, qGuiApp, [this] { takeTurn(); });
    }

private:
    struct Job {
        QString key;
        int pixels = 0;
        Steps<Picture> steps;
    };

    void takeTurn() {
        constexpr int turnMs = 25;
        QElapsedTimer spent;
        for (spent.start(); isBusy() && !spent.hasExpired(turnMs);) {
            if (const std::optional<Picture> picture = m_queue.front().steps()) {
                Gallery::instance().keep(m_queue.front().key, *picture);
                m_queue.erase(m_queue.begin());
            }
        }
        if (isBusy())
            QTimer::singleShot(1, qGuiApp, [this] { takeTurn(); });
    }

    bool m_up = false;
    QMap<QString, Picture> m_first;
    std::vector<Job> m_queue;
};

} // namespace

void Picture::order(const Drawing& /*unused*/, bool /*unused*/) {}

bool Picture::isFrameSpent() {
    constexpr int shareMs = 12;
    static QElapsedTimer spent;
    if (!spent.isValid()) {
        spent.start();
        QTimer::singleShot(0, qGuiApp, [] { spent.invalidate(); });
    }
    return Easel::instance().isUp() && spent.hasExpired(shareMs);
}

bool Picture::mustWaitAFrame(const Drawing& drawing) {
    constexpr int smallPixels = 250 * 250;
    const QString key = keyOf(drawing);
    if (!Easel::instance().isUp() || Gallery::instance().kept.contains(key))
        return false;
    // One that keeps its aspect is a strip of scenery.
    const int pixels = drawing.size.height() *
                       (drawing.size.width() == 0 ? 4 * drawing.size.height() : drawing.size.width());
    if (pixels <= smallPixels && !isFrameSpent())
        return false;
    Easel::instance().add(drawing, key, pixels);
    return true;
}

QList<Picture> Picture::drawBetweenFrames() {
    return Easel::instance().setUp();
}

Picture Picture::of(const Drawing& drawing) {
    Gallery& gallery = Gallery::instance();
    const QString wanted = keyOf(drawing);
    const Picture* known = gallery.kept.object(wanted);
    const Picture picture = known ? *known : gallery.keep(wanted, render(drawing));
    if (drawing.markup.isEmpty())
        Easel::instance().note(picture);
    return picture;
}
#endif

void Picture::recall(const Picture& picture) {
    Gallery::instance().keep(picture.key, picture);
}

Picture Picture::tinted(const Tint& tint) const {
    if (tint.isPlain())
        return *this;
    const auto& [light, wash] = tint;
    Gallery& gallery = Gallery::instance();
    const QString litKey = light.name() + wash.name(QColor::HexArgb) + key;
    if (const Picture* known = gallery.kept.object(litKey))
        return *known;
    return gallery.keep(litKey, {litKey, image.lit(light, wash), translucent, solid});
}

} // namespace numberyard
