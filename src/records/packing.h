#pragma once

#include "base/snapshot.h"
#include "records/event.h"

#include <QtEndian>

#include <bit>

// The values of base/snapshot.h as bytes, which are far smaller and quicker to read than JSON. Fields go by
// their order and enums by their numbers, so it suits only what can be worked out again.
namespace numberyard::packing {

// Seven bits to a byte, with the sign in the lowest bit.
class Writer {
public:
    // It is not const, so that fields() lists the empty ones too.
    template <typename Value>
    void write(Value& value) {
        if constexpr (snapshot::Struct<Value>) {
            Value::fields(value, [this](const char*, auto& field) { this->write(field); });
        } else if constexpr (snapshot::Optional<Value>) {
            number(value ? 1 : 0);
            if (value)
                write(*value);
        } else if constexpr (requires { plain(value); }) {
            plain(value);
        } else if constexpr (snapshot::Map<Value>) {
            number(std::ssize(value));
            for (auto& [key, item] : value) {
                plain(key);
                write(item);
            }
        } else {
            number(std::ssize(value));
            for (auto& item : value)
                write(item);
        }
    }

    [[nodiscard]] QByteArray bytes() const { return QByteArray::fromStdString(m_bytes); }

private:
    void number(qint64 value) {
        quint64 rest = (static_cast<quint64>(value) << 1) ^ static_cast<quint64>(value >> 63);
        for (; rest >= 0x80; rest >>= 7)
            m_bytes += static_cast<char>(rest | 0x80);
        m_bytes += static_cast<char>(rest);
    }

    template <typename Whole>
        requires std::is_integral_v<Whole> || std::is_enum_v<Whole>
    void plain(Whole value) {
        number(static_cast<qint64>(value));
    }
    // Back to front, so that a round number is short.
    void plain(double value) { number(std::bit_cast<qint64>(qbswap(std::bit_cast<quint64>(value)))); }
    void plain(const std::string& text) {
        number(std::ssize(text));
        m_bytes += text;
    }
    void plain(const QString& text) { plain(text.toStdString()); }
    void plain(const QJsonObject& json) { plain(bytesOf(json).toStdString()); }

    std::string m_bytes;
};

// It takes any bytes at all, and holds numbers to the limits that a snapshot does.
class Reader {
public:
    explicit Reader(QByteArrayView bytes) : m_next(bytes.begin()), m_end(bytes.end()) {}

    template <typename Value>
    void read(Value& value) {
        if constexpr (snapshot::Struct<Value>) {
            Value::fields(value, [this](const char*, auto& field) { this->read(field); });
        } else if constexpr (snapshot::Optional<Value>) {
            value.reset();
            if (within(0, 1) == 1)
                read(value.emplace());
        } else if constexpr (requires { plain(value); }) {
            plain(value);
        } else if constexpr (snapshot::Map<Value>) {
            for (qint64 left = count(); left > 0 && m_sound; --left) {
                typename Value::key_type key{};
                plain(key);
                read(value.try_emplace(value.end(), std::move(key))->second);
            }
        } else {
            list(value);
        }
    }

    // All was read, and all made sense.
    [[nodiscard]] bool isSound() const { return m_sound && m_next == m_end; }

private:
    static constexpr int largest = 1000000000;

    qint64 number() {
        quint64 bits = 0;
        for (int shift = 0; shift < 64 && m_next != m_end; shift += 7) {
            const auto byte = static_cast<quint8>(*m_next++);
            bits |= quint64{byte & 0x7fU} << shift;
            if (byte < 0x80)
                return static_cast<qint64>(bits >> 1) ^ -static_cast<qint64>(bits & 1);
        }
        m_sound = false;
        return 0;
    }

    qint64 within(qint64 least, qint64 most) {
        const qint64 value = number();
        m_sound = m_sound && value >= least && value <= most;
        return m_sound ? value : 0;
    }

    // Everything takes at least a byte.
    qint64 count() {
        const qint64 size = within(0, largest);
        m_sound = m_sound && size <= m_end - m_next;
        return m_sound ? size : 0;
    }

    template <typename List>
    void list(List& items) {
        const qint64 size = count();
        if constexpr (requires { items.emplace_back(); }) {
            // No more, since the count may be a lie.
            constexpr qint64 mostReserved = 4096;
            items.reserve(static_cast<List::size_type>(std::min(size, mostReserved)));
            for (qint64 left = size; left > 0 && m_sound; --left)
                read(items.emplace_back());
        } else {
            m_sound = m_sound && size == std::ssize(items);
            for (auto& item : items)
                read(item);
        }
    }

    template <NamedEnum Enum>
    void plain(Enum& value) {
        value = static_cast<Enum>(within(0, std::ssize(namesOf(value)) - 1));
    }
    void plain(bool& value) { value = within(0, 1) == 1; }
    void plain(int& value) { value = static_cast<int>(within(-largest, largest)); }
    void plain(std::int64_t& value) { value = within(-qint64{largest} * 1000, qint64{largest} * 1000); }
    void plain(std::uint64_t& value) { value = static_cast<std::uint64_t>(number()); }
    void plain(double& value) {
        value = std::bit_cast<double>(qbswap(std::bit_cast<quint64>(number())));
        m_sound = m_sound && std::abs(value) <= largest;
    }
    void plain(std::string& text) {
        const qint64 size = count();
        text.assign(m_next, static_cast<std::size_t>(size));
        m_next += size;
    }
    void plain(QString& text) {
        std::string bytes;
        plain(bytes);
        text = QString::fromStdString(bytes);
    }
    void plain(QJsonObject& json) {
        std::string bytes;
        plain(bytes);
        json = objectIn(QByteArray::fromStdString(bytes));
    }

    const char* m_next;
    const char* m_end;
    bool m_sound = true;
};

// It changes nothing.
template <snapshot::Struct Value>
QByteArray pack(Value& value) {
    Writer writer;
    writer.write(value);
    return writer.bytes();
}

template <snapshot::Struct Value>
std::optional<Value> unpack(QByteArrayView bytes) {
    Value value;
    Reader reader(bytes);
    reader.read(value);
    return reader.isSound() ? std::optional(std::move(value)) : std::nullopt;
}

} // namespace numberyard::packing
