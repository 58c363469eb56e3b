#include "MingleWall.h"

#include "Components/StaticMeshComponent.h"
#include "Level/MingleShapes.h"
#include "MingleGuideComponent.h"
#include "Session/MingleSession.h"

AMingleWall::AMingleWall()
{
	RootComponent = CreateDefaultSubobject<UMingleGuideComponent>(TEXT("Origin"));
	Handle = CreateDefaultSubobject<UStaticMeshComponent>(TEXT("Handle"));
	Mingle::MakeHandle(*Handle, *this);
	Points = {FVector(-200.0, 0.0, 0.0), FVector(200.0, 0.0, 0.0)};
}

TArray<FVector> AMingleWall::GetWorldPoints() const
{
	return Mingle::InWorld(*this, Points);
}

void AMingleWall::BeginPlay()
{
	if (FMingleSession* Session = FMingleSession::Of(*this))
	{
		Session->Walls.Arrive(*this);
	}
	Super::BeginPlay();
}
