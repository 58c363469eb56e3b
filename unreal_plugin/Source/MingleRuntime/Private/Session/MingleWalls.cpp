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
	const bool bBlocks = Wall && Wall->bBlocks && Wall->HasActorBegunPlay();
	const bool bSame = bBlocks == Record.bBlocks &&
		(!bBlocks ||
			(Wall->Kind == Record.Kind && Wall->Points == Record.Points &&
				Wall->GetActorTransform().Equals(Record.Transform)));
	if (bSame)
	{
		return;
	}
	if (Record.Id != 0)
	{
		mingle_remove_wall(Core, Record.Id);
		Record.Id = 0;
	}
	Record.bBlocks = bBlocks;
	if (bBlocks)
	{
		Record.Kind = Wall->Kind;
		Record.Transform = Wall->GetActorTransform();
		Record.Points = Wall->Points;
		const TArray<MingleVec3> Course = Mingle::ToPositions(Wall->GetWorldPoints());
		Mingle::Succeeded(mingle_add_wall(Core, static_cast<MingleWallKind>(Wall->Kind), Course.GetData(),
							  static_cast<size_t>(Course.Num()), &Record.Id),
			Wall, TEXT("it blocks nothing"));
	}
}
