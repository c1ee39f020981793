#pragma once

#include "core/learn/path.h"
#include "core/learn/progress_store.h"

#include <QObject>
#include <QSet>

namespace pasapas {

class Game;
class Session;
struct Review;

/// The player's progress, which it keeps up with the games played.
class ProgressTracker : public QObject {
    Q_OBJECT

public:
    ProgressTracker(const QString& file, Session& session);

    const Progress& progress() const { return store_.progress(); }
    /// Nothing is read until this is called, or something changes.
    void refresh() { conclude(store_.refresh()); }
    void update(ProgressStore::Change change) { conclude(store_.update(std::move(change))); }
    Path path() const { return {progress(), QDate::currentDate()}; }
    /// The techniques that the player knows. It reads the file if nothing has yet.
    std::set<Technique> known();
    void setKnown(const std::vector<Technique>& techniques, bool known);

    void noteLesson(const QString& key);
    /// What a hint showed in that game is not counted as the player's.
    void noteReview(const Game& game, const Review& review);

    bool hasUnsavedChanges() const { return store_.hasUnsavedChanges(); }

signals:
    void changed();
    void failed(const pasapas::Wording& problem);

private:
    void conclude(const Wording& problem);
    void noteFinish();
    /// Adds the finish of the game in hand, if it is owed.
    void countFinish();
    QString gameName() const;

    ProgressStore store_;
    Session& session_;
    bool read_ = false;
    QSet<QString> handedOver_; ///< The games whose finish the store has been given.
};

} // namespace pasapas
