#pragma once

#include "core/explain/wording.h"

#include <QCoreApplication>
#include <QJsonObject>

#include <optional>

namespace pasapas {

/// A file of our own: a JSON object with a `format` and a `version`, replaced whole or not at all. Games, the progress
/// and the draft are each one. What could not be read back is never written, and what cannot be read is never lost.
class StoredFile {
    Q_DECLARE_TR_FUNCTIONS(StoredFile)

public:
    /// For reading and writing alike.
    static constexpr qint64 sizeLimit = qint64{64} << 20;

    struct Format {
        QLatin1String name;
        int version;
        /// Brings an object from that version to the next. Null where the reader of the latest takes them all.
        void (*migrate)(QJsonObject& saved, int from) = nullptr;
    };

    struct Refusal {
        Wording cause;
        bool damaged = true; ///< Not so if a later version wrote it, or it may not be read.
    };

    /// Takes in an object of the latest version, less those two keys. Returns the cause if it makes no sense.
    using Reader = std::function<Wording(const QJsonObject&)>;

    StoredFile(Format format, QString path) : format_(format), path_(std::move(path)) {}

    const QString& path() const { return path_; }

    static std::optional<Refusal> parse(const Format& format, const QByteArray& bytes, const Reader& reader);
    static QByteArray textOf(const Format& format, QJsonObject saved);
    /// The cause for a reader to give.
    static Wording invalid(QLatin1String key);

    /// Its bytes, up to one past the limit.
    std::optional<QByteArray> bytes() const;
    /// Changes nothing, and may run on any thread.
    std::optional<Refusal> read(const Reader& reader) const;
    /// Sets a damaged file aside. Returns the cause and what became of the file.
    Wording putAway(const Refusal& refusal) const;

    /// Returns the cause of a failure, after which the earlier file is still whole. The text must get past the reader,
    /// if there is one.
    [[nodiscard]] Wording write(const QByteArray& text, const Reader& reader = {}) const;

private:
    static QString tooLarge();

    Format format_;
    QString path_;
};

} // namespace pasapas
