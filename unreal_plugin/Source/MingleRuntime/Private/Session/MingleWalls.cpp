#include "Session/MingleWalls.h"

#include "Library/MingleErrors.h"
#include "Library/MingleUnits.h"
#include "MingleWall.h"

void FMingleWalls::Arrive(const AMingleWall& Wall)
{
	// An actor that is streamed out and in again is the same object.
	if (!Records.ContainsByPredicate([&Wall](const FRecord& Record) { return Record.Wall.Get() == &Wall; }))
	{
		Records.AddDefaulted_GetRef().Wall = &Wall;
	}
}

void FMingleWalls::Muster()
{
	for (FRecord& Record : Records)
	{
		Update(Record);
	}
	Records.RemoveAll([](const FRecord& Record) { return !Record.Wall.IsValid(); });
}

void FMingleWalls::Rebind()
{
	TArray<MingleWall> Saved;
	Mingle::ReadAll(Core, Saved, mingle_get_walls);
	for (const MingleWall& Wall : Saved)
	{
		mingle_remove_wall(Core, Wall.id);
	}
	for (FRecord& Record : Records)
	{
		Record.Id = 0;
		Record.bBlocks = false;
	}
	Muster();
}

void FMingleWalls::Update(FRecord& Record)
{
	const AMingleWall* Wall = Record.Wall.Get();
	if (!Wall || !Wall->HasActorBegunPlay())
	{
		Remove(Record);
		Record.bBlocks = false;
		return;
	}
	const bool bSwitched = Wall->bBlocks != Record.bBlocks;
	Record.bBlocks = Wall->bBlocks;
	if (Wall->bBlocks &&
		(bSwitched || Wall->Kind != Record.Kind || Wall->Points != Record.Points ||
			!Wall->GetActorTransform().Equals(Record.Transform)))
	{
		SendCourse(*Wall, Record);
	}
	if (bSwitched && Record.Id != 0)
	{
		mingle_set_wall_open(Core, Record.Id, !Wall->bBlocks);
	}
}

void FMingleWalls::SendCourse(const AMingleWall& Wall, FRecord& Record)
{
	const TArray<MingleVec3> Course = Mingle::ToPositions(Wall.GetWorldPoints());
	const size_t Count = static_cast<size_t>(Course.Num());
	const bool bMoved = Record.Id != 0 && Wall.Kind == Record.Kind &&
		mingle_move_wall(Core, Record.Id, Course.GetData(), Count) == MINGLE_STATUS_OK;
	if (!bMoved)
	{
		Remove(Record);
		Mingle::Succeeded(
			mingle_add_wall(Core, static_cast<MingleWallKind>(Wall.Kind), Course.GetData(), Count, &Record.Id), &Wall,
			TEXT("it blocks nothing"));
	}
	Record.Kind = Wall.Kind;
	Record.Transform = Wall.GetActorTransform();
	Record.Points = Wall.Points;
}

void FMingleWalls::Remove(FRecord& Record)
{
	if (Record.Id != 0)
	{
		mingle_remove_wall(Core, Record.Id);
		Record.Id = 0;
	}
}
