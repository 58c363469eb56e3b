#include "Session/MingleGrounds.h"

#include "Library/MingleErrors.h"
#include "MingleGroundMesh.h"

int32 FMingleGrounds::Add(const FMingleGroundMesh& Ground)
{
	if (Ground.OccluderCorners.Num() % 3 != 0)
	{
		Mingle::Warn(nullptr,
			FString::Printf(
				TEXT("Add Ground was refused: Occluder Corners must hold three for each triangle, but holds %d."),
				Ground.OccluderCorners.Num()));
		return 0;
	}
	const int32 Handle = Keep(Ground, 1, TEXT("Add Ground was refused"));
	GamesOwn += Handle != 0 ? 1 : 0;
	return Handle;
}

int32 FMingleGrounds::AddTile(const FMingleGroundMesh& Ground)
{
	return Keep(Ground, -1, TEXT("a tile of the navigation mesh cannot be walked on"));
}

int32 FMingleGrounds::Keep(const FMingleGroundMesh& Ground, int32 Sign, const TCHAR* Failure)
{
	FMingleGroundDef Def(Ground);
	if (!Mingle::Succeeded(Def.Check(), nullptr, Failure))
	{
		return 0;
	}
	FRecord& Record = Records.AddDefaulted_GetRef();
	Record.Handle = Sign * ++LastHandle;
	Record.Def = MoveTemp(Def);
	return Record.Handle;
}

bool FMingleGrounds::Remove(int32 Handle)
{
	const auto HasHandle = [Handle](const FRecord& Record) { return Record.Handle == Handle; };
	if (const FRecord* Found = Records.FindByPredicate(HasHandle); Found && Found->Id != 0)
	{
		Removed.Add(Found->Id);
	}
	const bool bFound = Records.RemoveAll(HasHandle) > 0;
	GamesOwn -= bFound && Handle > 0 ? 1 : 0;
	return bFound;
}

void FMingleGrounds::Muster()
{
	for (const MingleGroundId Id : Removed)
	{
		mingle_remove_ground(Core, Id);
	}
	Removed.Reset();
	for (FRecord& Record : Records)
	{
		if (!Record.bSent)
		{
			Record.bSent = true;
			Mingle::Succeeded(Record.Def.AddTo(Core, Record.Id), nullptr, TEXT("a piece of ground was refused"));
		}
	}
}

void FMingleGrounds::Rebind()
{
	Removed.Reset();
	for (FRecord& Record : Records)
	{
		Record.Id = 0;
		Record.bSent = false;
	}
	TArray<MingleGround> Saved;
	Mingle::ReadAll(Core, Saved, mingle_get_grounds);
	for (const MingleGround& Piece : Saved)
	{
		const auto IsSame = [&Piece](const FRecord& Record)
		{ return !Record.bSent && Record.Def.GetTag() == Piece.tag; };
		if (FRecord* Same = Records.FindByPredicate(IsSame))
		{
			Same->Id = Piece.id;
			Same->bSent = true;
		}
		else
		{
			Removed.Add(Piece.id);
		}
	}
	Muster();
}
