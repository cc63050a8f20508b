#pragma once

#include "core/bounded.h"
#include "core/fields.h"
#include "core/names.h"

#include <QJsonArray>
#include <QJsonObject>

#include <map>
#include <optional>
#include <string>
#include <vector>

// JSON for any value of the rules, which know nothing of Qt. A struct lists what it holds, once:
//
//     static void fields(auto& self, auto&& field) { field("laps", self.laps); }
//
// A field that the JSON lacks keeps its default, so adding one needs no migration.
namespace numberyard::snapshot {

template <typename Value>
concept Struct = requires(Value& value) { Value::fields(value, [](const char*, auto&) {}); };

template <typename Value>
concept Map = requires { typename Value::mapped_type; };

template <typename Value>
concept Optional = std::is_same_v<Value, std::optional<typename Value::value_type>>;

template <NamedEnum Enum>
QString textOf(Enum value) {
    return QString::fromStdString(std::string(nameOf(value)));
}

// Qt's own text and JSON, which need no converting.
template <typename Value>
concept Native =
    std::is_same_v<Value, QString> || std::is_same_v<Value, QJsonObject> || std::is_same_v<Value, QJsonValue>;

template <typename Key>
QString keyText(const Key& key) {
    if constexpr (NamedEnum<Key>)
        return textOf(key);
    else if constexpr (Native<Key>)
        return key;
    else
        return QString::fromStdString(key);
}

template <typename Value>
QJsonValue toJson(const Value& value) {
    if constexpr (Struct<Value>) {
        QJsonObject object;
        Value::fields(value, [&](const char* name, const auto& field) {
            object[QLatin1StringView(name)] = toJson(field);
        });
        return object;
    } else if constexpr (Optional<Value>) {
        return value ? toJson(*value) : QJsonValue();
    } else if constexpr (NamedEnum<Value>) {
        return textOf(value);
    } else if constexpr (BoundedNumber<Value>) {
        return value.value;
    } else if constexpr (std::is_same_v<Value, std::string>) {
        return QString::fromStdString(value);
    } else if constexpr (std::is_same_v<Value, std::uint64_t>) {
        // JSON's numbers hold only 53 bits.
        return QString::number(value);
    } else if constexpr (std::is_arithmetic_v<Value> || Native<Value>) {
        return value;
    } else if constexpr (Map<Value>) {
        QJsonObject object;
        for (const auto& [key, item] : value)
            object[keyText(key)] = toJson(item);
        return object;
    } else {
        QJsonArray array;
        for (const auto& item : value)
            array << toJson(item);
        return array;
    }
}

template <typename Value>
bool read(const QJsonValue& json, Value& value);

template <typename Value>
bool readPlain(const QJsonValue& json, Value& value) {
    // Far beyond any game, and far from overflowing a sum.
    constexpr double largest = 1e9;
    if constexpr (NamedEnum<Value>) {
        const auto named = fromName<Value>(json.toString().toStdString());
        value = named.value_or(value);
        return named.has_value();
    } else if constexpr (BoundedNumber<Value>) {
        const int number = json.toInt(Value::least - 1);
        const bool sound = number >= Value::least && number <= Value::most;
        value.value = sound ? number : value.value;
        return sound;
    } else if constexpr (std::is_same_v<Value, std::string>) {
        value = json.toString().toStdString();
        return json.isString();
    } else if constexpr (std::is_same_v<Value, std::uint64_t>) {
        bool sound = false;
        value = json.toString().toULongLong(&sound);
        return sound;
    } else if constexpr (std::is_same_v<Value, bool>) {
        value = json.toBool();
        return json.isBool();
    } else {
        const bool sound = json.isDouble() && std::abs(json.toDouble()) <= largest;
        value = sound ? static_cast<Value>(json.toDouble()) : value;
        return sound;
    }
}

inline bool readNative(const QJsonValue& json, QString& value) {
    value = json.toString();
    return json.isString();
}

inline bool readNative(const QJsonValue& json, QJsonObject& value) {
    value = json.toObject();
    return json.isObject();
}

inline bool readNative(const QJsonValue& json, QJsonValue& value) {
    value = json;
    return true;
}

template <typename Value>
bool readList(const QJsonArray& array, Value& list) {
    if constexpr (requires { list.resize(0); })
        list.resize(static_cast<std::size_t>(array.size()));
    qsizetype index = 0;
    return std::ssize(list) == array.size() &&
           std::ranges::all_of(list, [&](auto& item) { return read(array[index++], item); });
}

// Returns false if the JSON has another shape; `value` is then partly overwritten.
template <typename Value>
bool read(const QJsonValue& json, Value& value) {
    if constexpr (Struct<Value>) {
        const QJsonObject object = json.toObject();
        bool sound = json.isObject();
        Value::fields(value, [&](const char* name, auto& field) {
            const QJsonValue item = object[QLatin1StringView(name)];
            sound = sound && (item.isUndefined() || read(item, field));
        });
        return sound;
    } else if constexpr (Optional<Value>) {
        value.reset();
        return json.isNull() || read(json, value.emplace());
    } else if constexpr (Native<Value>) {
        return readNative(json, value);
    } else if constexpr (Map<Value>) {
        const QJsonObject object = json.toObject();
        bool sound = json.isObject();
        for (auto each = object.begin(); sound && each != object.end(); ++each) {
            typename Value::key_type key{};
            // The keys come in order, so each goes at the end with no search.
            sound = read(each.key(), key) && read(each.value(), value.try_emplace(value.end(), key)->second);
        }
        return sound;
    } else if constexpr (std::ranges::range<Value> && !std::is_same_v<Value, std::string>) {
        return json.isArray() && readList(json.toArray(), value);
    } else {
        return readPlain(json, value);
    }
}

template <Struct Value>
QJsonObject save(const Value& value) {
    return toJson(value).toObject();
}

template <Struct Value>
std::optional<Value> load(const QJsonObject& json) {
    Value value;
    return read(json, value) ? std::optional(std::move(value)) : std::nullopt;
}

// For a struct of enums, bounded numbers and switches: each field's name, with the values that it can take.
template <Struct Value>
QJsonObject choicesOf() {
    QJsonObject choices;
    const Value value;
    Value::fields(value, [&]<typename Field>(const char* name, const Field& field) {
        QJsonArray values;
        if constexpr (NamedEnum<Field>) {
            for (const std::string_view each : namesOf(field))
                values << toJson(std::string(each));
        } else if constexpr (BoundedNumber<Field>) {
            for (int each = Field::least; each <= Field::most; ++each)
                values << each;
        } else {
            static_assert(std::is_same_v<Field, bool>);
            values << false << true;
        }
        choices[QLatin1StringView(name)] = values;
    });
    return choices;
}

} // namespace numberyard::snapshot
