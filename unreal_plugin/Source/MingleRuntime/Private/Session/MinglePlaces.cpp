#include "Session/MinglePlaces.h"

#include "MinglePlace.h"
#include "Session/MingleGroups.h"

MingleGroupId FMinglePlaces::GroupOf(MinglePlaceId Id) const
{
	MinglePlaceState State = {};
	mingle_get_place(Core, Id, &State, sizeof(State));
	return State.group;
}

void FMinglePlaces::RebindGroups()
{
	for (AMingleDirectingActor* Place : GetActors())
	{
		Groups.Seat(GroupOf(Place->GetLibraryId()), Cast<AMinglePlace>(Place)->Conversation);
	}
}

void FMinglePlaces::Replace(AMingleDirectingActor* Actor, uint64 OldId, uint64 NewId)
{
	const MingleGroupId OldGroup = GroupOf(OldId);
	mingle_remove_place(Core, OldId);
	Groups.Unseat(OldGroup);
	if (NewId != 0)
	{
		Groups.Seat(GroupOf(NewId), Cast<AMinglePlace>(Actor)->Conversation);
	}
}
