#include "server/postgres/session.h"

namespace numberyard::postgres {

std::shared_ptr<Pool> Pool::of(const QString& url) {
    static std::mutex mutex;
    static QHash<QString, std::weak_ptr<Pool>> pools;
    const std::scoped_lock lock(mutex);
    std::shared_ptr<Pool> pool = pools[url].lock();
    if (!pool)
        pools[url] = pool = std::make_shared<Pool>(url);
    return pool;
}

Pool::Lease Pool::lend(const QString& schema, const QString& opening) {
    for (;;) {
        std::unique_ptr<Session> session = take(schema);
        const bool wasIdle = session != nullptr;
        try {
            if (!session)
                session = std::make_unique<Session>(m_url);
            session->enter(schema);
            session->execute(opening);
            return {session.release(), [this](Session* lent) { giveBack(std::unique_ptr<Session>(lent)); }};
        } catch (const FileError&) {
            // After a restart or a failover, each idle one is found to be dead in this way.
            const bool dead = wasIdle && session->isDead();
            giveBack(nullptr);
            if (!dead)
                throw;
        }
    }
}

std::unique_ptr<Session> Pool::take(const QString& schema) {
    std::unique_lock lock(m_mutex);
    m_freed.wait(lock, [this] { return m_lent < mostSessions; });
    ++m_lent;
    // In another schema, each of its statements has to be planned again.
    auto found = std::ranges::find(m_idle, schema, &Session::schema);
    if (found == m_idle.end() && m_lent + std::ssize(m_idle) > mostSessions)
        found = m_idle.begin();
    if (found == m_idle.end())
        return nullptr;
    std::unique_ptr<Session> session = std::move(*found);
    m_idle.erase(found);
    return session;
}

void Pool::giveBack(std::unique_ptr<Session> session) {
    const std::scoped_lock lock(m_mutex);
    if (session && session->isReady())
        m_idle.push_back(std::move(session));
    --m_lent;
    m_freed.notify_one();
}

} // namespace numberyard::postgres
