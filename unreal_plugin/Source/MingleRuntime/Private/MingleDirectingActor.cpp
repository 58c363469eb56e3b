#include "MingleDirectingActor.h"

#include "Components/StaticMeshComponent.h"
#include "Level/MingleShapes.h"
#include "Library/MingleDirectingDefs.h"
#include "Library/MingleErrors.h"
#include "MingleGuideComponent.h"

AMingleDirectingActor::AMingleDirectingActor()
{
	RootComponent = CreateDefaultSubobject<UMingleGuideComponent>(TEXT("Origin"));
	Handle = CreateDefaultSubobject<UStaticMeshComponent>(TEXT("Handle"));
	Mingle::MakeHandle(*Handle, *this);
}

void AMingleDirectingActor::EndPlay(const EEndPlayReason::Type EndPlayReason)
{
	LibraryId = 0;
	Super::EndPlay(EndPlayReason);
}

#if WITH_EDITOR
EDataValidationResult AMingleDirectingActor::IsDataValid(FDataValidationContext& Context) const
{
	TArray<FString> Problems;
	const TSharedPtr<FMingleDirectingDef> Def =
		FMingleDirectingDef::Of(*this, [](const FMingleGoal&) { return FMingleSubject(); });
	// A Blueprint's defaults may leave things for each placed actor to fill in.
	if (Def.IsValid() && !IsTemplate())
	{
		// An empty world checks everything but the ground.
		Problems = Def->Problems;
		const FMingleCore Spare;
		uint64_t Id = 0;
		if (const MingleStatus Status = Def->AddTo(Spare, 0, Id); Status != MINGLE_STATUS_OK)
		{
			Problems.Add(FString::Printf(TEXT("agents ignore it: %s."), *Mingle::Explain(Status)));
		}
	}
	return Mingle::Validate(*this, Super::IsDataValid(Context), Problems, Context);
}
#endif
