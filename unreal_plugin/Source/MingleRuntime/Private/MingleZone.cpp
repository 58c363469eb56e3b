#include "MingleZone.h"

#include "Components/StaticMeshComponent.h"
#include "Level/MingleShapes.h"
#include "MingleGuideComponent.h"
#include "Session/MingleSession.h"

AMingleZone::AMingleZone()
{
	RootComponent = CreateDefaultSubobject<UMingleGuideComponent>(TEXT("Origin"));
	Handle = CreateDefaultSubobject<UStaticMeshComponent>(TEXT("Handle"));
	Mingle::MakeHandle(*Handle, *this);
	Points = {FVector(-200.0, -200.0, 0.0), FVector(200.0, -200.0, 0.0), FVector(200.0, 200.0, 0.0),
		FVector(-200.0, 200.0, 0.0)};
}

TArray<FVector> AMingleZone::GetWorldPoints() const
{
	return Mingle::InWorld(*this, Points);
}

void AMingleZone::BeginPlay()
{
	if (FMingleSession* Session = FMingleSession::Of(*this))
	{
		Session->Zones.Arrive(*this);
	}
	Super::BeginPlay();
}
