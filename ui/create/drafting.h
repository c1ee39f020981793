#pragma once

#include "ui/create/draft_store.h"

#include <QObject>

namespace pasapas {

/// The state of Create: the draft, its history, and what a digit does to it. It saves each change, and has no widget.
class Drafting : public QObject {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t { Givens, Entries, Regions, Cages, Rules };

    explicit Drafting(const QString& file) : store_(file) {}

    /// Starts from `line` if there is no file. Returns what to tell the player, if anything.
    [[nodiscard]] Wording open(const QString& line);

    const Draft& draft() const { return store_.draft(); }
    Mode mode() const { return mode_; }
    bool canUndo() const { return store_.canUndo(); }
    bool canRedo() const { return store_.canRedo(); }

    void setMode(Mode mode);
    void edit(const Draft& draft);
    /// For another puzzle altogether. Returns whether that displaced any work, which Undo then brings back.
    bool replace(const Draft& draft);
    void retrace(bool forwards);
    /// Tries again if the draft is unsaved. Returns whether it is now safe.
    bool save();

signals:
    void edited();
    /// The draft or the mode.
    void changed();
    void saved(const pasapas::Wording& problem);

private:
    /// Another kind of board is begun by what it needs first.
    void suitMode(const Variant& before);
    void change(const std::function<void()>& step);

    DraftStore store_;
    Mode mode_ = Mode::Givens;
};

} // namespace pasapas
