#pragma once

#include "core/explain/wording.h"
#include "core/game/stored_file.h"
#include "core/learn/progress.h"

#include <QCoreApplication>

#include <functional>

namespace pasapas {

/// The progress file, as docs/reference/saved-files.md describes it. A change is made to the file as it stands, under a
/// lock, so two running copies add up.
class ProgressStore {
    Q_DECLARE_TR_FUNCTIONS(ProgressStore)

public:
    static constexpr StoredFile::Format format{QLatin1String("pasapas-progress"), 1};
    using Change = std::function<void(Progress&)>;

    explicit ProgressStore(QString path) : file_(format, std::move(path)) {}

    static QByteArray textOf(const Progress& progress);
    static StoredFile::Reader readerInto(Progress& progress);

    /// As of the last call of these two, with the changes that are still to be saved.
    const Progress& progress() const { return progress_; }
    /// They return what to tell the player, if anything. A change that could not be saved is tried again with the next.
    [[nodiscard]] Wording refresh();
    [[nodiscard]] Wording update(Change change);
    bool hasUnsavedChanges() const { return !unsaved_.empty(); }

private:
    StoredFile file_;
    Progress progress_;
    std::vector<Change> unsaved_;
};

} // namespace pasapas
