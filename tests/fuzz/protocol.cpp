#include "records/schema.h"
#include "sync/wire/batches.h"
#include "sync/wire/cipher.h"
#include "sync/wire/messages.h"

#include <QCoreApplication>

using namespace numberyard;
using namespace numberyard::sync;

namespace {

// Whatever is accepted must be stored and read back as it came. Or one device could damage a school's
// records.
void checkBatch(const QJsonValue& json) {
    const std::optional<Batch> batch = batchIn(json);
    if (!batch || batch->events.isEmpty())
        return;
    // Never destroyed, since Qt is partly gone by the time that statics are.
    static Connection& file = *new Connection({}, Connection::Use::Draft);
    schema::create(file);
    file.rehearsal([&] {
        Journal journal(file);
        journal.take(*batch);
        if (!batchIn(wireOf(firstToSend(journal, journal.events(QStringLiteral("1"), {})))))
            std::abort();
        vectorOf(journal);
        static_cast<void>(journal.timeline());
    });
}

void checkMessage(const Message& message) {
    const std::optional<Message> again = messageIn(encoded(message));
    if (!again || encoded(*again) != encoded(message))
        std::abort();
    std::visit(
        [](const auto& each) {
            if constexpr (requires { each.batch; })
                checkBatch(each.batch);
            if constexpr (requires { each.offered; })
                vectorIn(each.offered);
        },
        message);
}

// As each frame of the handshake in turn, at either end, and then as a sealed one.
void checkHandshake(const QByteArray& bytes) {
    static const KeyPair keys = KeyPair::random();
    std::array ends{Cipher::ofHub(keys), Cipher::ofDevice(keys, {})};
    QByteArray frame = ends[1].opening();
    const auto honest = static_cast<std::size_t>(bytes.size() % 5);
    for (std::size_t step = 0; step < honest; ++step)
        frame = ends.at(step % 2).shake(frame);
    Cipher& end = ends.at(honest % 2);
    if (end.state() != Cipher::State::Secure)
        end.shake(bytes);
    if (end.open(bytes))
        std::abort();
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static int count = 0;
    static const auto* const app = new QCoreApplication(count, nullptr);
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    if (const std::optional<Message> message = messageIn(bytes))
        checkMessage(*message);
    else if (!bytes.startsWith('{'))
        checkHandshake(bytes);
    Invitation::parse(QString::fromUtf8(bytes));
    return app ? 0 : -1;
}
