#include "server/postgres/postgres.h"
#include "server/postgres/session.h"

#include <thread>

using namespace Qt::StringLiterals;

namespace numberyard::postgres {
namespace {

// All that has gathered goes in one commit of its own. A NOTIFY in the commit of each answer would make every
// such commit in the database wait its turn.
constexpr std::chrono::milliseconds gathering{25};
constexpr std::chrono::milliseconds beforeCallingAgain{500};
constexpr qsizetype noticeBytes = 7900;
constexpr qsizetype mostWaiting = 32 << 20;

class Notifier : public Channel {
public:
    Notifier(QString url, QObject* listener, Hear hear)
        : m_url(std::move(url)), m_listener(listener), m_hear(std::move(hear)), m_thread([this] { work(); }) {
    }

    ~Notifier() override {
        {
            const std::scoped_lock lock(m_mutex);
            m_stopping = true;
        }
        m_woken.notify_one();
        m_thread.join();
    }

    void say(const QByteArray& line) override {
        const std::scoped_lock lock(m_mutex);
        if (m_waiting.size() < mostWaiting)
            m_waiting += line + '\n';
    }

private:
    // What is waiting after that long, or nothing if it is to stop.
    std::optional<QByteArray> gather(std::chrono::milliseconds time) {
        std::unique_lock lock(m_mutex);
        if (m_woken.wait_for(lock, time, [this] { return m_stopping; }))
            return {};
        return std::exchange(m_waiting, {});
    }

    void work() {
        do {
            try {
                Session session(m_url);
                session.execute(u"SET synchronous_commit = off; LISTEN numberyard"_s);
                while (const std::optional<QByteArray> lines = gather(gathering)) {
                    send(session, *lines);
                    receive(session);
                }
            } catch (const FileError&) {
                m_parts.clear();
            }
        } while (gather(beforeCallingAgain));
    }

    // Each part says how many are left, which also stops two alike being taken for one. They arrive together.
    static void send(Session& session, const QByteArray& lines) {
        if (lines.isEmpty())
            return;
        const QByteArray text = qCompress(lines, 1).toBase64();
        QString sql;
        for (qsizetype start = 0; start < text.size(); start += noticeBytes)
            sql += u"NOTIFY numberyard, '%1 %2';"_s.arg((text.size() - start - 1) / noticeBytes)
                       .arg(QLatin1StringView(text.mid(start, noticeBytes)));
        session.execute(sql);
    }

    void receive(Session& session) {
        for (const QByteArray& notice : session.takeNotices()) {
            m_parts += notice.mid(notice.indexOf(' ') + 1);
            if (!notice.startsWith("0 "))
                continue;
            const QByteArray lines = qUncompress(QByteArray::fromBase64(std::exchange(m_parts, {})));
            QMetaObject::invokeMethod(m_listener, [hear = m_hear, lines] {
                for (const QByteArray& line : lines.trimmed().split('\n'))
                    hear(line);
            });
        }
    }

    const QString m_url;
    QObject* m_listener;
    const Hear m_hear;
    QByteArray m_parts;
    std::mutex m_mutex;
    std::condition_variable m_woken;
    QByteArray m_waiting;
    bool m_stopping = false;
    std::thread m_thread;
};

} // namespace

std::unique_ptr<Channel> channelAt(const QString& url, QObject* listener, const Channel::Hear& hear) {
    return std::make_unique<Notifier>(url, listener, hear);
}

} // namespace numberyard::postgres
