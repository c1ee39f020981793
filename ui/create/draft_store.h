#pragma once

#include "core/explain/wording.h"
#include "core/game/stored_file.h"
#include "ui/create/draft.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace pasapas {

/// The draft with the steps that Undo and Redo reach, and their file, as docs/reference/saved-files.md describes it.
class DraftStore {
    Q_DECLARE_TR_FUNCTIONS(DraftStore)

public:
    explicit DraftStore(QString path);

    /// Starts from `line` if there is no file. Returns what to tell the player, if anything.
    [[nodiscard]] Wording open(const QString& line);
    /// After a failure the earlier file is still whole.
    [[nodiscard]] Wording save();
    bool hasUnsavedChanges() const { return unsaved_; }

    const Draft& draft() const { return steps_[cursor_].draft; }
    bool canUndo() const { return cursor_ > 0; }
    bool canRedo() const { return cursor_ + 1 < std::ssize(steps_); }
    void undo() { moveTo(cursor_ - 1); }
    void redo() { moveTo(cursor_ + 1); }
    void edit(const Draft& draft);
    /// Says that the draft is about to give way to another puzzle. It then outlasts the edits that follow.
    void pin() { steps_[cursor_].pinned = true; }

private:
    struct Step {
        Draft draft{};
        bool pinned = false;
    };

    struct History {
        std::vector<Step> steps;
        int cursor = 0;
    };

    static QJsonObject toJson(const Step& step);
    static std::optional<Step> stepOf(const QJsonObject& saved, const QJsonObject& annex);
    static Wording readHistory(const QJsonObject& saved, std::optional<History>& history);

    /// Leaves `history` empty unless the file has changed since it was last read or written. Returns what became of a
    /// file that could not be read.
    Wording read(std::optional<History>& history);
    QByteArray bytes() const;
    void moveTo(int cursor);

    StoredFile file_;
    std::vector<Step> steps_{1};
    int cursor_ = 0;
    bool unsaved_ = false;
    std::optional<QByteArray> seen_; ///< What the file last held.
};

} // namespace pasapas
